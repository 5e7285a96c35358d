package dev.retake.evolve.internal.surface;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The parameters file: one "name: number" a line. */
final class ParameterFile {
  private ParameterFile() {}

  static Optional<String> value(String text, String name) {
    Matcher line = line(name).matcher(text);
    return line.find() ? Optional.of(line.group(1)) : Optional.empty();
  }

  static String with(String text, String name, @Nullable String value) {
    Matcher line = line(name).matcher(text);
    if (!line.find()) {
      return value == null ? text : RawLines.append(text, name + ": " + value);
    }
    return value == null
        ? text.substring(0, line.start()) + text.substring(line.end())
        : text.substring(0, line.start(1)) + value + text.substring(line.end(1));
  }

  private static Pattern line(String name) {
    return Pattern.compile(
        "(?m)(?:^|(?<=\uFEFF))" + Pattern.quote(name) + "\\h*:\\h*([^\\s#]*).*\\R?");
  }
}
