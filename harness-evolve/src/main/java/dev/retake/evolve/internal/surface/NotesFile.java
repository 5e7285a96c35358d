package dev.retake.evolve.internal.surface;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The notes file, which only grows: a later line retracts an earlier one. */
final class NotesFile {
  private static final Pattern RETRACTION = Pattern.compile("<!-- retracts ([0-9a-f]{12}) -->");

  private NotesFile() {}

  /** The text without what was retracted. */
  static String inForce(String text) {
    List<String> kept = new ArrayList<>();
    for (String line : RawLines.of(text)) {
      Matcher retraction = RETRACTION.matcher(line);
      if (retraction.find()) {
        kept.removeIf(earlier -> RawLines.isLesson(earlier, retraction.group(1)));
      } else {
        kept.add(line);
      }
    }
    return String.join("", kept);
  }

  /** The texts of the lessons in force, by id. */
  static Map<String, String> standing(String text) {
    return RawLines.lessons(RawLines.of(inForce(text)));
  }

  static String with(String text, String id, @Nullable String note) {
    // Quoted, since an agent that reads the file itself must know which note is meant.
    String earlier = standing(text).get(id);
    String retracted =
        earlier == null
            ? text
            : RawLines.append(
                text,
                "- Retracted, do not follow: \"%s\" <!-- retracts %s -->".formatted(earlier, id));
    return note == null ? retracted : RawLines.append(retracted, RawLines.bullet(id, note));
  }
}
