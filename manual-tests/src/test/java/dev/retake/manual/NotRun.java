package dev.retake.manual;

import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** All that the manual shows and the build doesn't run. docs/architecture.md repeats this list. */
final class NotRun {
  // These are the build itself.
  private static final String MAVEN = "(\\w+=\\S+ )?mvn .*";
  // These take minutes, and need an idle machine.
  private static final String BENCHMARKS = "(java -(cp|jar) )?benchmarks/.*";
  private static final Pattern COMMANDS = Pattern.compile(MAVEN + "|" + BENCHMARKS);

  private static final Map<String, Set<String>> PAGES_BY_LANGUAGE =
      Map.of(
          // Gradle is a second build tool to install, with its own downloads.
          "kotlin", Set.of("install.md"),
          // Samples of output and a sketch of a folder, which hold nothing to run.
          "text", Set.of("bundled-sets.md", "code-checks.md", "reports.md", "tasks.md"));

  private NotRun() {}

  static boolean command(String line) {
    return COMMANDS.matcher(line).matches();
  }

  static boolean block(Example example) {
    return PAGES_BY_LANGUAGE
        .getOrDefault(example.language(), Set.of())
        .contains(example.page().getFileName().toString());
  }
}
