package dev.retake.check.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.retake.agent.Description;
import dev.retake.check.Attempt;
import dev.retake.check.CheckResult;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.input.Json;
import dev.retake.input.Text;
import dev.retake.sandbox.Host;
import dev.retake.sandbox.Launch;
import dev.retake.sandbox.Outcome;
import dev.retake.sandbox.Sandbox;
import dev.retake.sandbox.Scratch;
import dev.retake.task.Task;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Runs a program on a fresh copy of the trial's folder, which began as the task's {@code folder}.
 * Exit status 0 is a pass, with the proof if one is set or the program is a Python test run.
 */
public final class CommandCheck extends CodeCheck<CommandCheck> {
  private static final String SECRET = "{secret}";
  private static final int OUTPUT_IN_FEEDBACK = 700;

  private record Program(Sandbox sandbox, String name, Map<String, String> environment) {}

  private static final Set<Program> PRESENT = ConcurrentHashMap.newKeySet();

  /** An empty name or proof is none. */
  private record Options(
      List<String> command,
      String answerFile,
      String testFile,
      List<String> restored,
      String proof,
      Map<String, String> environment) {}

  private final Options options;

  CommandCheck(List<String> command) {
    this(
        Settings.forCommands(),
        new Options(List.copyOf(command), "", "", Workspace.TESTS_AND_RUNNERS, "", Map.of()));
    if (command.isEmpty() || command.get(0).isBlank()) {
      throw new IllegalArgumentException("command must name a program, as in [sh, test.sh]");
    }
  }

  private CommandCheck(Settings settings, Options options) {
    super(settings);
    this.options = options;
  }

  /** Writes the answer's code to this file. Without it, a task with no folder uses answer.txt. */
  public CommandCheck withAnswerFile(String name) {
    Options o = options;
    return new CommandCheck(
        settings,
        new Options(
            o.command(), inside(name), o.testFile(), o.restored(), o.proof(), o.environment()));
  }

  /** Writes the task's test to this file, which the agent never sees. */
  public CommandCheck withTestFile(String name) {
    Options o = options;
    return new CommandCheck(
        settings,
        new Options(
            o.command(), o.answerFile(), inside(name), o.restored(), o.proof(), o.environment()));
  }

  /** Globs for the files that are put back as the task has them. By default, usual test names. */
  public CommandCheck withRestore(List<String> globs) {
    Workspace.matching(globs);
    Options o = options;
    return new CommandCheck(
        settings,
        new Options(
            o.command(),
            o.answerFile(),
            o.testFile(),
            List.copyOf(globs),
            o.proof(),
            o.environment()));
  }

  /**
   * A regular expression that a pass must also print near its end. In it, {@code {secret}} stands
   * for the environment variable RETAKE_SECRET, which is new for each answer.
   */
  public CommandCheck withProof(String regex) {
    Pattern.compile(regex.replace(SECRET, "secret"));
    Options o = options;
    return new CommandCheck(
        settings,
        new Options(
            o.command(), o.answerFile(), o.testFile(), o.restored(), regex, o.environment()));
  }

  /** Variables for the program, which inherits none. The answer can read them. */
  public CommandCheck withEnvironment(Map<String, String> variables) {
    Options o = options;
    return new CommandCheck(
        settings,
        new Options(
            o.command(),
            o.answerFile(),
            o.testFile(),
            o.restored(),
            o.proof(),
            Map.copyOf(variables)));
  }

  private static String inside(String name) {
    Path path = Path.of(name).normalize();
    if (path.getRoot() != null || path.startsWith("..")) {
      throw new IllegalArgumentException("\"" + name + "\" must be a file inside the folder");
    }
    return path.toString();
  }

  static CommandCheck from(Fields spec, Fields experiment) {
    spec.allow(keys("command", "answerFile", "testFile", "restore", "proof", "environment"));
    // A command that is written as one line is a shell's.
    List<String> command =
        spec.values().get("command") instanceof List
            ? spec.texts("command")
            : List.of("sh", "-c", spec.text("command"));
    Fields variables = spec.section("environment");
    CommandCheck a =
        spec.valid("command", () -> new CommandCheck(command))
            .configured(spec, experiment)
            .withEnvironment(
                variables.values().keySet().stream()
                    .collect(Collectors.toMap(name -> name, variables::text)));
    CommandCheck b = spec.valid("answerFile", () -> a.withAnswerFile(spec.text("answerFile", "")));
    CommandCheck c = spec.valid("testFile", () -> b.withTestFile(spec.text("testFile", "")));
    CommandCheck d = spec.valid("proof", () -> c.withProof(spec.text("proof", "")));
    if (spec.has("field") && !spec.has("testFile")) {
      throw spec.error("field", "\"field\" needs \"testFile\", the file to write it to. Add it.");
    }
    return spec.has("restore")
        ? spec.valid("restore", () -> d.withRestore(spec.texts("restore")))
        : d;
  }

  @Override
  CommandCheck with(Settings changed) {
    return new CommandCheck(changed, options);
  }

  @Override
  Map<String, String> ownSettings() {
    return Map.of(
        "type", "command",
        "command", Json.write(options.command()),
        "answerFile", options.answerFile(),
        "testFile", options.testFile(),
        "restore", String.join(" ", options.restored()),
        "proof", options.proof(),
        "environment", Text.digest(new TreeMap<>(options.environment()).toString()));
  }

  @Override
  public Description description() {
    return super.description().asOpaque();
  }

  @Override
  Map<String, String> runtime() {
    Program program =
        new Program(settings.sandbox(), options.command().get(0), options.environment());
    if (!PRESENT.contains(program) && !exists(program.name())) {
      throw new BadInputException(
          "The command check can't find "
              + program.name()
              + (settings.sandbox().isolates()
                  ? " in its sandbox. Install it under /usr or in the image; or list its folder in"
                      + " the sandbox's \"visible\", and give its full path."
                  : " on the PATH. Install it, or give its full path."));
    }
    PRESENT.add(program);
    return Map.of();
  }

  private boolean exists(String program) {
    // A relative path is one of the task's files, or the answer.
    String sought = program.contains("/") && !program.startsWith("/") ? "sh" : program;
    if (!settings.sandbox().isolates()) {
      return !Host.programs(sought).isEmpty();
    }
    try (Scratch empty = Scratch.create()) {
      Launch launch = launch(List.of("sh", "-c", "command -v \"$0\"", sought), List.of(), "");
      return settings.sandbox().run(launch, empty, Duration.ofMinutes(1)).status() == 0;
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
  }

  @Override
  void validateTask(Task task) {
    Workspace.validate(task);
    if (!options.testFile().isEmpty() && task.field(settings.field()).isBlank()) {
      throw task.error("has nothing to run in \"" + settings.field() + "\". Add a test.");
    }
  }

  @Override
  CheckResult run(Attempt attempt) throws IOException, InterruptedException {
    Task task = attempt.task();
    String secret = UUID.randomUUID().toString();
    try (Scratch copy = Workspace.copy(attempt, options.restored(), settings)) {
      String file = options.answerFile();
      String test = options.testFile().isEmpty() ? "" : task.field(settings.field());
      if (!file.isEmpty()) {
        copy.write(file, Reply.code(attempt.answer(), Language.ofFile(file), test).getBytes(UTF_8));
      } else if (!task.has(Workspace.FOLDER)) {
        copy.write("answer.txt", attempt.answer().getBytes(UTF_8));
      }
      if (!options.testFile().isEmpty()) {
        copy.write(options.testFile(), test.getBytes(UTF_8));
      }
      Optional<List<String>> proving =
          options.proof().isEmpty()
              ? PythonCommand.proving(options.command(), settings.sandbox())
              : Optional.empty();
      List<Path> files = proving.isPresent() ? List.of(Guests.folder()) : List.of();
      Launch launch = launch(proving.orElse(options.command()), files, secret);
      String proof = proving.isPresent() ? SECRET : options.proof();
      return result(settings.sandbox().run(launch, copy, settings.limit()), proof, secret);
    }
  }

  private Launch launch(List<String> command, List<Path> files, String secret) {
    Map<String, String> environment = new HashMap<>(options.environment());
    environment.put("RETAKE_SECRET", secret);
    return new Launch(command, environment, Jdk.FOLDERS, files, "", settings.quota(0));
  }

  private CheckResult result(Outcome outcome, String proof, String secret) {
    String why;
    if (outcome.ending() != Outcome.Ending.FINISHED) {
      why = settings.exceeded(outcome.ending());
    } else if (outcome.status() != 0) {
      why = "Exited with status " + outcome.status();
    } else if (Pattern.compile(proof.replace(SECRET, secret), Pattern.MULTILINE)
        .matcher(outcome.output())
        .find()) {
      return CheckResult.pass();
    } else {
      why = "Exited with status 0 before the tests ended";
    }
    String output = outcome.output().replace(secret, SECRET).strip();
    return CheckResult.fail((Text.tail(output, OUTPUT_IN_FEEDBACK) + "\n" + why).strip());
  }
}
