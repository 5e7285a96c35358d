package dev.retake.check.code;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.retake.sandbox.Sandbox;
import dev.retake.sandbox.Scratch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A command, rewritten so that an answer which ends its tests' process with status 0 fails.
 *
 * @param files what it reads besides its folder
 * @param proof what a pass must print; empty if the status is enough
 */
record WatchedCommand(List<String> words, List<Path> files, String proof) {
  /** The programs that retake_shim.sh can stand in for, with the names of their source files. */
  static final Map<String, String> SHIMMED =
      Map.of(
          "java",
          ".*\\.java",
          "node",
          ".*\\.[cm]?[jt]sx?",
          "python",
          ".*\\.py",
          "python3",
          ".*\\.py");

  private static final Pattern PYTHON = Pattern.compile("(?:.*/)?python(?:3[.\\d]*)?");
  private static final Pattern TEST_RUN =
      Pattern.compile("(?s)(?:[^-]\\S*\\.py|-m (?:unittest|pytest))(?: .*)?");
  private static final Pattern PLAIN_WORDS = Pattern.compile("[\\w ./-]+");

  /** A command that has a proof of its own stays as it is. {@code notes} is an empty folder. */
  static WatchedCommand of(TestCommand command, Scratch copy, Scratch notes, Sandbox sandbox)
      throws IOException {
    WatchedCommand unchanged = new WatchedCommand(command.words, List.of(), command.proof);
    if (!command.proof.isEmpty()) {
      return unchanged;
    }
    Optional<WatchedCommand> python = pythonTestRun(command.words, sandbox);
    return python.isPresent()
        ? python.get()
        : shimmed(command, copy, notes, sandbox).orElse(unchanged);
  }

  /** A command that is itself a Python test run can prove its end, however the answer exits. */
  private static Optional<WatchedCommand> pythonTestRun(List<String> command, Sandbox sandbox) {
    boolean plainLine =
        command.size() == 3
            && command.subList(0, 2).equals(List.of("sh", "-c"))
            && PLAIN_WORDS.matcher(command.get(2)).matches();
    List<String> words =
        new ArrayList<>(plainLine ? List.of(command.get(2).strip().split(" +", -1)) : command);
    int first = 1 + (int) words.stream().skip(1).takeWhile(word -> word.matches("-[uB]+")).count();
    if (!PYTHON.matcher(words.get(0)).matches()
        || !TEST_RUN.matcher(String.join(" ", words.subList(first, words.size()))).matches()) {
      return Optional.empty();
    }
    words.add(first, sandbox.pathOf(Guests.folder()) + "/retake_script.py");
    return Optional.of(new WatchedCommand(words, List.of(Guests.folder()), TestCommand.SECRET));
  }

  /** In any other command, the programs that the tests are written for are reached by shims. */
  private static Optional<WatchedCommand> shimmed(
      TestCommand command, Scratch copy, Scratch notes, Sandbox sandbox) throws IOException {
    Map<Boolean, List<String>> byIsTest =
        Workspace.entries(copy.path()).keySet().stream()
            .filter(name -> !name.contains("node_modules/"))
            .collect(Collectors.partitioningBy(isTest(command)));
    List<String> tests = requireNonNull(byIsTest.get(true));
    String programs =
        SHIMMED.entrySet().stream()
            .filter(
                each ->
                    tests.stream().anyMatch(Pattern.compile(each.getValue()).asMatchPredicate()))
            .map(Map.Entry::getKey)
            .collect(joining(" "));
    boolean hasShell = sandbox.isolates() || File.separatorChar == '/';
    if (programs.isEmpty() || !hasShell) {
      return Optional.empty();
    }
    notes.write("tests", String.join("\n", tests).getBytes(UTF_8));
    notes.write("answers", String.join("\n", byIsTest.get(false)).getBytes(UTF_8));
    String script = sandbox.pathOf(Guests.folder()) + "/retake_watch.sh";
    List<String> words =
        new ArrayList<>(List.of("sh", script, sandbox.pathOf(notes.path()), programs));
    words.addAll(command.words);
    return Optional.of(new WatchedCommand(words, List.of(Guests.folder(), notes.path()), ""));
  }

  /** The tests are the files that the agent has no say in. */
  private static Predicate<String> isTest(TestCommand command) {
    return Workspace.matching(command.restore)
        .or(name -> Path.of(name).toString().equals(command.testFile))
        .and(name -> !Path.of(name).toString().equals(command.answerFile));
  }
}
