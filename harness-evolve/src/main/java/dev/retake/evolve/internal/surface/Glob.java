package dev.retake.evolve.internal.surface;

import dev.retake.evolve.internal.text.Words;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/**
 * A pattern for paths under the harness's folder, in any letter case. A folder covers its files.
 */
public final class Glob {
  private final String pattern;
  private final List<PathMatcher> forms;

  /** Throws IllegalArgumentException if it is not a glob. */
  public Glob(String pattern) {
    this.pattern = pattern.replace('\\', '/').replaceFirst("^(\\./)+", "").replaceFirst("/+$", "");
    String folded = Words.fold(this.pattern);
    if (folded.isEmpty() || folded.startsWith("/") || folded.matches("(.*/)?\\.\\.(/.*)?")) {
      throw new IllegalArgumentException(
          "a zone must lie inside the harness's folder, written relative to it, but was \""
              + pattern
              + "\"");
    }
    try {
      // As in .gitignore, "**/" also stands for no folder at all.
      forms =
          Stream.of(folded, folded.replaceAll("(^|/)\\*\\*/", "$1"))
              .flatMap(form -> Stream.of(form, form + "/**"))
              .map(form -> FileSystems.getDefault().getPathMatcher("glob:" + form))
              .toList();
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException(
          "\"" + pattern + "\" is not a glob: " + e.getDescription(), e);
    }
  }

  boolean matches(Path relative) {
    Path folded = Path.of(Words.fold(relative.toString()));
    return forms.stream().anyMatch(form -> form.matches(folded));
  }

  /**
   * As {@link #matches}, also for what a link among the pattern's plain leading names points at.
   */
  boolean reaches(Path root, Path real) {
    String plain = pattern.replaceFirst("/?[^/]*[*?\\[{].*", "");
    Path target = RealPath.of(root.resolve(plain));
    return matches(root.relativize(real))
        || (real.startsWith(target) && matches(Path.of(plain).resolve(target.relativize(real))));
  }

  @Override
  public String toString() {
    return pattern;
  }
}
