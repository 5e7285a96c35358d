package dev.retake.evolve.internal.surface;

import static java.util.Objects.requireNonNullElse;

import dev.retake.input.BadInputException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The lines of a file between Retake's two markers. Lines that people add there are kept. */
public final class ManagedBlock {
  public static final String BEGIN = "<!-- retake:begin -->";
  private static final String END = "<!-- retake:end -->";
  private static final Pattern MARKER = Pattern.compile("(?i)<!--\\s*retake:(begin|end)\\s*-->");

  private static final Pattern OPENS_FENCE = Pattern.compile("(?s)(`{3,})[^`]*|(~{3,}).*");

  private final String text;
  private final List<String> lines;
  private final int begin;
  private final int end;

  /** Markers that are missing, repeated or out of order are bad input. */
  ManagedBlock(String file, String text) {
    this.text = text;
    lines = RawLines.of(text);
    BitSet quoted = fenced(lines);
    int[] markers =
        IntStream.range(0, lines.size())
            .filter(i -> !quoted.get(i) && MARKER.matcher(RawLines.bare(lines.get(i))).matches())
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
    int opened = 0;
    String fence = "";
    for (int i = 0; i < lines.size(); i++) {
      String line = RawLines.bare(lines.get(i));
      if (fence.isEmpty()) {
        Matcher opening = OPENS_FENCE.matcher(line);
        fence = opening.matches() ? requireNonNullElse(opening.group(1), opening.group(2)) : "";
        opened = i;
      } else if (line.startsWith(fence) && line.matches("`+|~+")) {
        fenced.set(opened, i);
        fence = "";
      }
    }
    return fenced;
  }

  /** The lessons' texts, by id. */
  Map<String, String> bullets() {
    return RawLines.lessons(inside());
  }

  /** Its lines that aren't blank, without their ids. */
  public List<String> contents() {
    return inside().stream()
        .map(line -> RawLines.lesson(line).map(each -> "- " + each.getValue()).orElse(line.strip()))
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
    if (exists()) {
      return text;
    }
    String eol = RawLines.end(text);
    // After a carriage return, a line feed would join it and start no line.
    String gap = text.isEmpty() ? "" : text.endsWith("\r") ? "\r" : eol;
    return text + gap + BEGIN + eol + END + (text.isEmpty() || RawLines.ended(text) ? eol : "");
  }

  /** Undoes {@link #created}. Once people have written below the block, the gap above is theirs. */
  String removedIfEmpty() {
    if (!exists() || !inside().isEmpty()) {
      return text;
    }
    String above =
        begin == 0 && text.startsWith(RawLines.BOM)
            ? RawLines.BOM
            : String.join("", lines.subList(0, begin));
    String below = String.join("", lines.subList(end + 1, lines.size()));
    boolean hasGap =
        begin > 0
            && below.isEmpty()
            && (lines.get(begin - 1).isBlank() || !RawLines.ended(lines.get(end)));
    return hasGap ? above.replaceFirst("(\\r\\n|\\n|\\r)\\z", "") : above + below;
  }

  /** The file's text with this lesson added or changed, or, for null, removed. */
  String with(String id, @Nullable String bullet) {
    List<String> edited = new ArrayList<>(lines);
    int at =
        IntStream.range(begin + 1, end)
            .filter(i -> RawLines.isLesson(lines.get(i), id))
            .findFirst()
            .orElse(end);
    edited.subList(begin + 1, end).removeIf(line -> RawLines.isLesson(line, id));
    if (bullet != null) {
      edited.add(at, RawLines.bullet(id, bullet) + RawLines.end(lines.get(begin)));
    }
    return String.join("", edited);
  }

  private List<String> inside() {
    return lines.subList(begin + 1, end);
  }
}
