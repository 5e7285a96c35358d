package dev.retake.evolve.internal.surface;

import dev.retake.evolve.internal.text.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Which files the learner may write. Whatever is unlisted is frozen.
 *
 * @param evolvable people's files, in which only the managed block or a parameter is edited
 * @param learned the learner's own files, to which it may also append
 * @param guarded files and folders that no list can open: tasks, checks, baselines, configuration
 */
public record Zones(
    List<Glob> frozen, List<Glob> evolvable, List<Glob> learned, List<Path> guarded) {
  private static final List<Glob> ALWAYS_GUARDED =
      Stream.of(
              "**/.git",
              "**/{hooks,.githooks,.husky}",
              "**/hooks.*",
              "**/.pre-commit-config.*",
              "**/.github/workflows",
              "**/.gitlab-ci.yml",
              "**/.*/settings*.json",
              "**/.mcp.json",
              "**/permissions*",
              "**/CODEOWNERS",
              "**/checks",
              "**/src/test/java",
              "**/{canary,canaries}",
              "**/{canary,canaries}.*",
              "**/{baseline,baselines}",
              "**/harness.{yaml,yml}")
          .map(Glob::new)
          .toList();

  public Zones {
    frozen = List.copyOf(frozen);
    evolvable = List.copyOf(evolvable);
    learned = List.copyOf(learned);
    guarded = List.copyOf(guarded);
  }

  /** Why no setting can let the learner write there, if that is so. */
  public Optional<String> forbidden(Path root, String file) {
    Path real = RealPath.of(root.resolve(file));
    if (!real.startsWith(root)) {
      return Optional.of(file + " leads outside the harness's folder, to " + real + ".");
    }
    boolean closed =
        ALWAYS_GUARDED.stream().anyMatch(glob -> glob.reaches(root, real))
            || guarded.stream().anyMatch(path -> covers(path, real));
    return closed
        ? Optional.of(
            shown(root, file)
                + " is among the tasks, checks, baselines, permissions, hooks and guard settings,"
                + " which are never open to the learner.")
        : Optional.empty();
  }

  /** Why the learner may not write there, if it may not. */
  public Optional<String> refusal(Path root, String file, boolean appends) {
    return forbidden(root, file).or(() -> unlisted(root, file, appends));
  }

  /** Whether the file is the other one, or lies under it, by real paths in any letter case. */
  public static boolean covers(Path folder, Path file) {
    return Path.of(Words.fold(RealPath.of(file).toString()))
        .startsWith(Words.fold(RealPath.of(folder).toString()));
  }

  private Optional<String> unlisted(Path root, String file, boolean appends) {
    Path real = RealPath.of(root.resolve(file));
    Path asNamed = root.relativize(root.resolve(file).normalize());
    Predicate<Glob> lists = glob -> glob.matches(root.relativize(real));
    if (frozen.stream().anyMatch(glob -> glob.reaches(root, real) || glob.matches(asNamed))) {
      return Optional.of(shown(root, file) + " is listed under zones.frozen.");
    }
    return learned.stream().anyMatch(lists) || (!appends && evolvable.stream().anyMatch(lists))
        ? Optional.empty()
        : Optional.of(
            "%s is frozen, since it is not listed under zones.%s."
                .formatted(shown(root, file), appends ? "learned" : "evolvable"));
  }

  private static String shown(Path root, String file) {
    Path real = root.relativize(RealPath.of(root.resolve(file)));
    return real.equals(Path.of(file)) ? file : file + " (really " + real + ")";
  }
}
