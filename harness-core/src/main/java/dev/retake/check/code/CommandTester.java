package dev.retake.check.code;

import static dev.retake.check.code.TestCommand.SECRET;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.retake.check.Attempt;
import dev.retake.check.CheckResult;
import dev.retake.input.BadInputException;
import dev.retake.input.Json;
import dev.retake.input.Text;
import dev.retake.sandbox.Host;
import dev.retake.sandbox.Launch;
import dev.retake.sandbox.ProgramResult;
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

/**
 * Runs a program on a fresh copy of the trial's folder, which began as the task's {@code folder}.
 * Exit status 0 is a pass, unless the answer is known to have cut the tests short.
 */
record CommandTester(TestCommand command) implements Tester {
  private static final int OUTPUT_IN_FEEDBACK = 700;

  private static final Pattern MAKE_RAN_NOTHING =
      Pattern.compile("g?make: (?:.+ is up to date|Nothing to be done for .+)\\.");

  private record Program(Sandbox sandbox, String name, Map<String, String> environment) {}

  private static final Set<Program> PRESENT = ConcurrentHashMap.newKeySet();

  @Override
  public Map<String, String> described() {
    return Map.of(
        "type",
        "command",
        "command",
        Json.write(command.words),
        "answerFile",
        command.answerFile,
        "testFile",
        command.testFile,
        "restore",
        String.join(" ", command.restore),
        "proof",
        command.proof,
        "environment",
        Text.digest(new TreeMap<>(command.environment).toString()));
  }

  @Override
  public boolean isOpaque() {
    return true;
  }

  @Override
  public Map<String, String> runtime(CodeSettings settings) {
    Program program = new Program(settings.sandbox(), command.words.get(0), command.environment);
    if (!PRESENT.contains(program) && !exists(program.name(), settings)) {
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

  private boolean exists(String program, CodeSettings settings) {
    // A relative path is one of the task's files, or the answer.
    String sought = program.contains("/") && !program.startsWith("/") ? "sh" : program;
    if (!settings.sandbox().isolates()) {
      return !Host.programs(sought).isEmpty();
    }
    try (Scratch empty = Scratch.create()) {
      Launch launch =
          launch(List.of("sh", "-c", "command -v \"$0\"", sought), List.of(), "", settings);
      return settings.sandbox().run(launch, empty, Duration.ofMinutes(1)).status() == 0;
    } catch (InterruptedException e) {
      throw Tester.interrupted(e);
    }
  }

  @Override
  public void validate(Task task, CodeSettings settings) {
    Workspace.validate(task);
    if (!command.testFile.isEmpty() && task.field(settings.field()).isBlank()) {
      throw task.error("has nothing to run in \"" + settings.field() + "\". Add a test.");
    }
  }

  @Override
  public CheckResult run(Attempt attempt, CodeSettings settings)
      throws IOException, InterruptedException {
    String secret = UUID.randomUUID().toString();
    try (Scratch copy = Workspace.copy(attempt, command.restore, settings);
        Scratch notes = Scratch.create()) {
      writeAnswerAndTest(copy, attempt, settings);
      WatchedCommand watched = WatchedCommand.of(command, copy, notes, settings.sandbox());
      Launch launch = launch(watched.words(), watched.files(), secret, settings);
      ProgramResult result = settings.sandbox().run(launch, copy, settings.time());
      String output =
          Text.tail(result.output().replace(secret, SECRET).strip(), OUTPUT_IN_FEEDBACK);
      if (result.status() == 0 && MAKE_RAN_NOTHING.matcher(output).matches()) {
        throw TestEvents.brokenTest(
            attempt.task(),
            settings,
            "nothing was run (" + output + ") Give the target a recipe, and list it under .PHONY.");
      }
      return failure(result, watched.proof().replace(SECRET, secret), settings)
          .map(why -> CheckResult.fail((output + "\n" + why).strip()))
          .orElse(CheckResult.pass());
    }
  }

  private void writeAnswerAndTest(Scratch copy, Attempt attempt, CodeSettings settings)
      throws IOException {
    String test = command.testFile.isEmpty() ? "" : attempt.task().field(settings.field());
    if (!command.answerFile.isEmpty()) {
      String code = Reply.code(attempt.answer(), Language.ofFile(command.answerFile), test);
      copy.write(command.answerFile, code.getBytes(UTF_8));
    } else if (!attempt.task().has(Workspace.FOLDER)) {
      copy.write("answer.txt", attempt.answer().getBytes(UTF_8));
    }
    if (!command.testFile.isEmpty()) {
      copy.write(command.testFile, test.getBytes(UTF_8));
    }
  }

  private Launch launch(
      List<String> words, List<Path> files, String secret, CodeSettings settings) {
    Map<String, String> environment = new HashMap<>(command.environment);
    environment.put("RETAKE_SECRET", secret);
    return new Launch(words, environment, Jdk.FOLDERS, files, "", settings.quota(0));
  }

  private static Optional<String> failure(
      ProgramResult result, String proof, CodeSettings settings) {
    if (result.ending() != ProgramResult.Ending.FINISHED) {
      return Optional.of(settings.exceeded(result.ending()));
    }
    if (result.status() != 0) {
      return Optional.of("Exited with status " + result.status());
    }
    return Pattern.compile(proof, Pattern.MULTILINE).matcher(result.output()).find()
        ? Optional.empty()
        : Optional.of("Exited with status 0 before the tests ended");
  }
}
