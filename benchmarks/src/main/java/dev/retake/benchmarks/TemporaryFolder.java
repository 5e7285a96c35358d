package dev.retake.benchmarks;

import dev.retake.input.Json;
import dev.retake.input.Trees;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;

/** A temporary folder for a benchmark's files. */
public class TemporaryFolder implements AutoCloseable {
  private final Path folder = Files.createTempDirectory("retake-bench");

  public TemporaryFolder() throws IOException {}

  public Path path(String name) {
    return folder.resolve(name);
  }

  public Path write(String name, String text) throws IOException {
    return Files.writeString(path(name), text);
  }

  /** Writes each value as a line of JSON. */
  public Path writeLines(String name, int count, IntFunction<Object> line) throws IOException {
    try (BufferedWriter out = Files.newBufferedWriter(path(name))) {
      for (int i = 0; i < count; i++) {
        out.write(Json.write(line.apply(i)) + "\n");
      }
    }
    return path(name);
  }

  public void clear(String name) throws IOException {
    if (Files.exists(path(name))) {
      Trees.delete(path(name));
    }
  }

  @Override
  public void close() throws IOException {
    clear("");
  }
}
