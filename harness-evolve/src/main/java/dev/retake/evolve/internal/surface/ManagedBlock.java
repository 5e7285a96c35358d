package dev.retake.evolve.internal.surface;

import dev.retake.input.BadInputException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The lines of a file between Retake's two markers. Lines that people add there are kept. */
public final class ManagedBlock {
  public static final String BEGIN = "<!-- retake:begin -->";
  private static final String END = "<!-- retake:end -->";
  private static final Pattern MARKER = Pattern.compile("(?i)<!--\\s*retake:(begin|end)\\s*-->");

  private final String text;
  private final List<String> lines;
  private final int begin;
  private final int end;

  /** Markers that are missing, repeated or out of order are bad input. */
  ManagedBlock(String file, String text) {
    this.text = text;
    lines = Lines.of(text);
    BitSet quoted = fenced(lines);
    int[] markers =
        IntStream.range(0, lines.size())
            .filter(i -> !quoted.get(i) && MARKER.matcher(Lines.bare(lines.get(i))).matches())
            .toArray();
    for (int i = 0; i < markers.length; i++) {
      boolean begins = lines.get(markers[i]).toLowerCase(Locale.ROOT).contains("begin");
      if (i > 1 || begins != (i == 0) || markers.length == 1) {
        throw new BadInputException(
            "%s:%d: the managed block is damaged. The file must have one line %s and, after it, one line %s."
                .formatted(file, markers[i] + 1, BEGIN, END));
      }
    }
    begin = markers.length == 0 ? -1 : markers[0];
    end = markers.length == 0 ? 0 : markers[1];
  }

  /** The lines within code fences, where a marker is only an example of one. */
  private static BitSet fenced(List<String> lines) {
    var fenced = new BitSet();
    int opened = -1;
    for (int i = 0; i < lines.size(); i++) {
      String line = Lines.bare(lines.get(i)).strip();
      if (opened < 0) {
        opened = line.matches("(```|~~~)[`~]*[^`]*") ? i : -1;
      } else if (line.matches("```+|~~~+")
          && Lines.bare(lines.get(opened)).strip().charAt(0) == line.charAt(0)) {
        fenced.set(opened, i);
        opened = -1;
      }
    }
    return fenced;
  }

  /** The lessons' texts, by id. */
  Map<String, String> bullets() {
    return Lines.lessons(inside());
  }

  /** Its lines that aren't blank, without their ids. */
  public List<String> contents() {
    return inside().stream()
        .map(line -> Lines.lesson(line).map(each -> "- " + each.getValue()).orElse(line.strip()))
        .filter(line -> !line.isEmpty())
        .toList();
  }

  /** All that is between the markers, with one character for each line's end. */
  public int characters() {
    return inside().stream()
        .map(String::stripTrailing)
        .mapToInt(line -> line.codePointCount(0, line.length()) + 1)
        .sum();
  }

  boolean exists() {
    return begin >= 0;
  }

  /** The file's text, with an empty block at its end if it had none. */
  String created() {
    String eol = Lines.end(text);
    return exists()
        ? text
        : text
            + (text.isEmpty() ? "" : eol)
            + BEGIN
            + eol
            + END
            + (text.isEmpty() || Lines.ended(text) ? eol : "");
  }

  /** Undoes {@link #created}. */
  String removedIfEmpty() {
    if (!exists() || !inside().isEmpty()) {
      return text;
    }
    String before = String.join("", lines.subList(0, begin));
    String after = String.join("", lines.subList(end + 1, lines.size()));
    boolean addedLineEnd =
        begin > 0 && (lines.get(begin - 1).isBlank() || !Lines.ended(lines.get(end)));
    return (addedLineEnd ? before.replaceFirst("(\\r\\n|\\n|\\r)\\z", "") : before) + after;
  }

  /** The file's text with this lesson added or changed, or, for null, removed. */
  String with(String id, @Nullable String bullet) {
    List<String> edited = new ArrayList<>(lines);
    int at =
        IntStream.range(begin + 1, end)
            .filter(i -> Lines.isLesson(lines.get(i), id))
            .findFirst()
            .orElse(end);
    edited.subList(begin + 1, end).removeIf(line -> Lines.isLesson(line, id));
    if (bullet != null) {
      edited.add(at, Lines.bullet(id, bullet) + Lines.end(lines.get(begin)));
    }
    return String.join("", edited);
  }

  private List<String> inside() {
    return lines.subList(begin + 1, end);
  }
}
