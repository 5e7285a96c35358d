package dev.retake.evolve.internal.surface;

import dev.retake.evolve.internal.text.Bullets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Line-by-line editing that leaves every other byte, line ends included, as it was. */
final class RawLines {
  static final String BOM = "\uFEFF";

  private static final Pattern AFTER_LINE_END = Pattern.compile("(?<=\\n)|(?<=\\r)(?!\\n)");
  private static final Pattern LINE_END = Pattern.compile("\\r\\n|\\n|\\r");
  private static final Pattern BULLET =
      Pattern.compile("(?s)(?:[-*+] +)?(.*?) ?<!-- ([0-9a-f]{12}) -->");

  private RawLines() {}

  /** The lines, each with its end. */
  static List<String> of(String text) {
    return AFTER_LINE_END
        .splitAsStream(text)
        .filter(line -> !line.isEmpty())
        .collect(Collectors.toCollection(ArrayList::new));
  }

  /** The first line end in the text. */
  static String end(String text) {
    Matcher end = LINE_END.matcher(text);
    return end.find() ? end.group() : "\n";
  }

  static boolean ended(String text) {
    return text.endsWith("\n") || text.endsWith("\r");
  }

  static String append(String text, String line) {
    return text + (text.isEmpty() || ended(text) ? "" : end(text)) + line + end(text);
  }

  static String bare(String line) {
    return line.replace(BOM, "").strip();
  }

  static String bullet(String id, String text) {
    return "- " + Bullets.safe(text) + " <!-- " + id + " -->";
  }

  /** The lesson's id and text, if the line is a lesson's bullet. */
  static Optional<Map.Entry<String, String>> lesson(String line) {
    Matcher bullet = BULLET.matcher(bare(line));
    return bullet.matches()
        ? Optional.of(Map.entry(bullet.group(2), bullet.group(1)))
        : Optional.empty();
  }

  /** The texts of the lessons among the lines, by id. */
  static Map<String, String> lessons(List<String> lines) {
    Map<String, String> lessons = new LinkedHashMap<>();
    lines.forEach(
        line -> lesson(line).ifPresent(each -> lessons.put(each.getKey(), each.getValue())));
    return lessons;
  }

  static boolean isLesson(String line, String id) {
    return lesson(line).filter(lesson -> lesson.getKey().equals(id)).isPresent();
  }
}
