package dev.retake.input;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where an object stands: its source, its line (0 if none), and its keys' lines if known.
 *
 * @param separator what separates the cells, if it is a table's row; otherwise 0
 */
record Place(
    String name, Path folder, int line, String prefix, Map<String, Integer> lines, char separator) {
  Place(Source source, int line, @Nullable Map<String, Integer> lines) {
    this(source.name(), source.folder(), line, "", lines == null ? Map.of() : lines, '\0');
  }

  Place(Source source, int line, char separator) {
    this(source.name(), source.folder(), line, "", Map.of(), separator);
  }

  Place(String origin) {
    this(origin, Path.of(""), 0, "", Map.of(), '\0');
  }

  Place inside(String key) {
    String path = prefix + key + ".";
    return new Place(name, folder, lines.getOrDefault(path, line), path, lines, separator);
  }

  /** The name of one of this object's keys, as a message shows it. */
  String shown(String key) {
    return prefix + key;
  }

  @Override
  public String toString() {
    return line == 0 ? name : name + ":" + line;
  }
}
