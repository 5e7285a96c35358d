package dev.retake.task;

import dev.retake.input.Json;
import dev.retake.input.Names;
import dev.retake.input.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Digests what a task means, leaving out how and where it was saved. */
final class Fingerprint {
  private static final Set<String> LITTER =
      Set.of(".git", ".retake", "__pycache__", ".pytest_cache", ".DS_Store", "Thumbs.db");

  private final StringBuilder content = new StringBuilder();

  private Fingerprint() {}

  static String of(Task task) {
    Fingerprint print = new Fingerprint();
    print.text(task.input());
    List<String> names = new ArrayList<>(task.fields().keySet());
    names.sort(Comparator.comparing(Names::fold).thenComparing(Comparator.naturalOrder()));
    for (String name : names) {
      print.text(Names.fold(name));
      if (name.equals("folder")) {
        print.folder(task);
      } else {
        print.value(task.value(name), false);
      }
    }
    return Text.digest(print.content.toString());
  }

  /** A table has only text, so a field's type counts only inside a list or map. */
  private void value(@Nullable Object value, boolean nested) {
    if (value instanceof Map<?, ?> map) {
      Map<String, Object> sorted = new TreeMap<>();
      map.forEach((key, item) -> sorted.put(String.valueOf(key), item));
      content.append('{');
      sorted.forEach(
          (key, item) -> {
            text(key);
            value(item, true);
          });
      content.append('}');
    } else if (value instanceof Set<?> set) {
      value(set.stream().sorted(Comparator.comparing(Json::write)).toList(), nested);
    } else if (value instanceof Collection<?> list) {
      content.append('[');
      list.forEach(item -> value(item, true));
      content.append(']');
    } else {
      content.append(nested && !(value instanceof String) ? "#" : "");
      text(value == null ? "null" : Json.text(value));
    }
  }

  private void text(String text) {
    String plain = text.replace("\r\n", "\n");
    content.append(plain.length()).append(':').append(plain);
  }

  private void folder(Task task) {
    try {
      entries(Path.of(task.value("folder").toString()));
    } catch (IOException | UncheckedIOException | InvalidPathException e) {
      throw task.error("has a \"folder\" that can't be read: " + e.getMessage() + ".");
    }
  }

  // Git keeps no empty folders, so only files count.
  private void entries(Path root) throws IOException {
    Map<String, Path> files = new TreeMap<>();
    collect(root, "", files);
    for (Map.Entry<String, Path> entry : files.entrySet()) {
      Path file = entry.getValue();
      text(entry.getKey());
      text(Files.isSymbolicLink(file) ? "-> " + Files.readSymbolicLink(file) : digest(file));
    }
  }

  private static void collect(Path folder, String prefix, Map<String, Path> files)
      throws IOException {
    for (Path child : TaskFolder.children(folder)) {
      String name = child.getFileName().toString();
      if (LITTER.contains(name)) {
        continue;
      }
      if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
        collect(child, prefix + name + "/", files);
      } else if (Files.isRegularFile(child) || Files.isSymbolicLink(child)) {
        files.put(prefix + name, child);
      }
    }
  }

  private static String digest(Path file) throws IOException {
    MessageDigest digest = Text.sha256();
    byte[] buffer = new byte[1 << 14];
    try (InputStream bytes = Files.newInputStream(file)) {
      boolean heldReturn = false;
      for (int length = bytes.read(buffer); length >= 0; length = bytes.read(buffer)) {
        for (int i = 0; i < length; i++) {
          if (heldReturn && buffer[i] != '\n') {
            digest.update((byte) '\r');
          }
          heldReturn = buffer[i] == '\r';
          if (!heldReturn) {
            digest.update(buffer[i]);
          }
        }
      }
      return HexFormat.of().formatHex(digest.digest()) + (heldReturn ? "\r" : "");
    }
  }
}
