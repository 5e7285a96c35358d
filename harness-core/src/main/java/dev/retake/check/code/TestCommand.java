package dev.retake.check.code;

import dev.retake.input.Fields;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What the {@code command} check runs, and how it sets up the folder first. Immutable. */
public final class TestCommand {
  static final String SECRET = "{secret}";

  final List<String> words;
  // Each of these three is empty if there is none.
  final String answerFile;
  final String testFile;
  final String proof;
  final List<String> restore;
  final Map<String, String> environment;

  private TestCommand(
      List<String> words,
      String answerFile,
      String testFile,
      String proof,
      List<String> restore,
      Map<String, String> environment) {
    this.words = words;
    this.answerFile = answerFile;
    this.testFile = testFile;
    this.proof = proof;
    this.restore = restore;
    this.environment = environment;
  }

  /** A program and its arguments, which no shell reads. */
  public static TestCommand of(String... words) {
    return new TestCommand(
        program(List.of(words)), "", "", "", Workspace.TESTS_AND_RUNNERS, Map.of());
  }

  static TestCommand from(Fields spec) {
    spec.allow(
        CodeSettings.keys("command", "answerFile", "testFile", "restore", "proof", "environment"));
    if (spec.has("field") && !spec.has("testFile")) {
      throw spec.error("field", "\"field\" needs \"testFile\", the file to write it to. Add it.");
    }
    // A command that is written as one line is a shell's.
    List<String> words =
        spec.values().get("command") instanceof List
            ? spec.texts("command")
            : List.of("sh", "-c", spec.text("command"));
    List<String> restore =
        spec.has("restore") ? spec.texts("restore") : Workspace.TESTS_AND_RUNNERS;
    Fields variables = spec.section("environment");
    return new TestCommand(
        spec.valid("command", () -> program(words)),
        spec.valid("answerFile", () -> inside(spec.text("answerFile", ""))),
        spec.valid("testFile", () -> inside(spec.text("testFile", ""))),
        spec.valid("proof", () -> regex(spec.text("proof", ""))),
        spec.valid("restore", () -> globs(restore)),
        variables.values().keySet().stream()
            .collect(Collectors.toMap(name -> name, variables::text)));
  }

  /** Writes the answer's code to this file. Without it, a task with no folder uses answer.txt. */
  public TestCommand withAnswerFile(String name) {
    return new TestCommand(words, inside(name), testFile, proof, restore, environment);
  }

  /** Writes the task's test to this file, which the agent never sees. */
  public TestCommand withTestFile(String name) {
    return new TestCommand(words, answerFile, inside(name), proof, restore, environment);
  }

  /**
   * A regular expression that a pass must also print near its end. In it, {@code {secret}} stands
   * for the environment variable RETAKE_SECRET, which is new for each answer.
   */
  public TestCommand withProof(String regex) {
    return new TestCommand(words, answerFile, testFile, regex(regex), restore, environment);
  }

  /** Globs for the files that are put back as the task has them. By default, usual test names. */
  public TestCommand withRestore(List<String> globs) {
    return new TestCommand(words, answerFile, testFile, proof, globs(globs), environment);
  }

  /** Variables for the program, which inherits none. The answer can read them. */
  public TestCommand withEnvironment(Map<String, String> variables) {
    return new TestCommand(words, answerFile, testFile, proof, restore, Map.copyOf(variables));
  }

  private static List<String> program(List<String> words) {
    if (words.isEmpty() || words.get(0).isBlank()) {
      throw new IllegalArgumentException("command must name a program, as in [sh, test.sh]");
    }
    return words;
  }

  private static String inside(String name) {
    Path path = Path.of(name).normalize();
    if (path.getRoot() != null || path.startsWith("..")) {
      throw new IllegalArgumentException("\"" + name + "\" must be a file inside the folder");
    }
    return path.toString();
  }

  private static String regex(String proof) {
    Pattern.compile(proof.replace(SECRET, "secret"));
    return proof;
  }

  private static List<String> globs(List<String> globs) {
    Workspace.matching(globs);
    return List.copyOf(globs);
  }
}
