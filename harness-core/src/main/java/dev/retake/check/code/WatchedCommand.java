package dev.retake.check.code;

import static java.nio.charset.StandardCharsets.UTF_8;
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
          ".*\\.py",
          "pytest",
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
    List<String> tests = writeNotes(command, copy, notes);
    String guests = sandbox.pathOf(Guests.folder());
    String notesPath = sandbox.pathOf(notes.path());
    List<Path> files = List.of(Guests.folder(), notes.path());

    Optional<List<String>> python =
        pythonTestRun(command.words, List.of(guests + "/retake_script.py", notesPath));
    if (python.isPresent()) {
      return new WatchedCommand(python.get(), files, TestCommand.SECRET);
    }
    String programs = programsFor(tests);
    boolean hasShell = sandbox.isolates() || File.separatorChar == '/';
    if (programs.isEmpty() || !hasShell) {
      return unchanged;
    }
    List<String> words =
        new ArrayList<>(List.of("sh", guests + "/retake_watch.sh", notesPath, programs));
    words.addAll(command.words);
    return new WatchedCommand(words, files, "");
  }

  /** Lists each file as a test, a part of the answer or a helper of both. Returns the tests. */
  private static List<String> writeNotes(TestCommand command, Scratch copy, Scratch notes)
      throws IOException {
    Predicate<String> isTest = isTest(command);
    List<String> tests = new ArrayList<>();
    List<String> answers = new ArrayList<>();
    List<String> helpers = new ArrayList<>();
    for (String name : Workspace.entries(copy.path()).keySet()) {
      if (!name.contains("node_modules/")) {
        boolean mayBeAnswer = command.answerFile.isEmpty() || isFile(name, command.answerFile);
        (isTest.test(name) ? tests : mayBeAnswer ? answers : helpers).add(name);
      }
    }
    notes.write("tests", String.join("\n", tests).getBytes(UTF_8));
    notes.write("answers", String.join("\n", answers).getBytes(UTF_8));
    notes.write("helpers", String.join("\n", helpers).getBytes(UTF_8));
    return tests;
  }

  /** A command that is itself a Python test run can prove its end, however the answer exits. */
  private static Optional<List<String>> pythonTestRun(List<String> command, List<String> watcher) {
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
    words.addAll(first, watcher);
    return Optional.of(words);
  }

  /** In any other command, the programs that the tests are written for are reached by shims. */
  private static String programsFor(List<String> tests) {
    return SHIMMED.entrySet().stream()
        .filter(
            each -> tests.stream().anyMatch(Pattern.compile(each.getValue()).asMatchPredicate()))
        .map(Map.Entry::getKey)
        .collect(joining(" "));
  }

  /** The tests are the files that the agent has no say in. */
  private static Predicate<String> isTest(TestCommand command) {
    return Workspace.matching(command.restore)
        .or(name -> isFile(name, command.testFile))
        .and(name -> !isFile(name, command.answerFile));
  }

  private static boolean isFile(String name, String file) {
    return Path.of(name).toString().equals(file);
  }
}
