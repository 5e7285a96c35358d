package dev.retake.experiment;

import static java.util.Objects.requireNonNull;

import dev.retake.input.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

/** A small experiment with scripted answers, which needs nothing but a JDK. */
public final class Starter {
  private static final List<String> FILES =
      List.of("experiment.yaml", "tasks.jsonl", "answers.jsonl");

  private Starter() {}

  /**
   * Writes its files, or none of them if one is already there.
   *
   * @return the files, the experiment first
   */
  public static List<Path> write(Path folder) {
    List<Path> files = FILES.stream().map(folder::resolve).toList();
    for (Path file : files) {
      if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        throw new BadInputException(
            file + " is already there, so nothing was written. Name another folder.");
      }
    }
    try {
      // createDirectories refuses a link to a folder on Java 17.
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      for (String name : FILES) {
        try (InputStream content =
            requireNonNull(Starter.class.getResourceAsStream("starter/" + name))) {
          Files.copy(content, folder.resolve(name));
        }
      }
    } catch (IOException e) {
      throw new BadInputException(
          folder + " can't be written to (" + e + "). Name another folder.", e);
    }
    return files;
  }
}
