package dev.retake.input;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where an object stands: its source, its line (0 if none), and its keys' lines if known. */
record Place(String name, Path folder, int line, String prefix, Map<String, Integer> lines) {
  Place(Source source, int line, @Nullable Map<String, Integer> lines) {
    this(source.name(), source.folder(), line, "", lines == null ? Map.of() : lines);
  }

  Place inside(String key) {
    String path = prefix + key + ".";
    return new Place(name, folder, lines.getOrDefault(path, line), path, lines);
  }

  @Override
  public String toString() {
    return line == 0 ? name : name + ":" + line;
  }
}
