package dev.retake.evolve.internal.surface;

import dev.retake.input.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where a path really leads, whether or not its file exists yet. */
public final class RealPath {
  private static final int MOST_LINKS = 40;

  private RealPath() {}

  public static Path of(Path path) {
    try {
      return resolve(path.toAbsolutePath(), MOST_LINKS);
    } catch (IOException e) {
      throw new BadInputException(path + ": where it leads can't be told (" + e + ").", e);
    }
  }

  private static Path resolve(Path path, int linksLeft) throws IOException {
    Path parent = path.getParent();
    if (parent == null || Files.exists(path) || linksLeft == 0) {
      return path.toRealPath();
    }
    Path here = resolve(parent, linksLeft).resolve(path.getFileName()).normalize();
    return Files.isSymbolicLink(here)
        ? resolve(here.resolveSibling(Files.readSymbolicLink(here)), linksLeft - 1)
        : here;
  }
}
