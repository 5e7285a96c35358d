package dev.retake.check.code;

import static java.util.stream.Collectors.joining;

import dev.retake.check.Attempt;
import dev.retake.check.CheckResult;
import dev.retake.input.Fields;
import dev.retake.input.Json;
import dev.retake.sandbox.Host;
import dev.retake.sandbox.ProgramResult;
import dev.retake.sandbox.Scratch;
import dev.retake.task.Task;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Runs a Python answer against the task's test: as plain Python, or under pytest.
 *
 * @param interpreter its name or path; empty for the first on the PATH that will do
 */
record PythonTester(boolean pytest, String interpreter) implements Tester {
  private static final Pattern NAME = Pattern.compile("[\\w.()]*", Pattern.UNICODE_CHARACTER_CLASS);
  private static final Pattern DEFINES_CHECK = Pattern.compile("(?m)^def check\\(\\w");
  private static final Pattern CALLS_CHECK = Pattern.compile("(?<!def )\\bcheck\\b");

  static PythonTester from(Fields spec, boolean pytest) {
    String python = spec.allow(CodeSettings.keys("python")).text("python", "");
    boolean relative = python.contains("/") && !python.startsWith("/");
    return new PythonTester(
        pytest, relative ? spec.existing("python").toAbsolutePath().toString() : python);
  }

  private String type() {
    return pytest ? "pytest" : "python-tests";
  }

  private PythonSearch.Found found(CodeSettings settings) {
    return new PythonSearch(settings.sandbox(), interpreter, pytest).result();
  }

  @Override
  public Map<String, String> described() {
    return Map.of("type", type());
  }

  @Override
  public Map<String, String> runtime(CodeSettings settings) {
    return Map.of(type(), found(settings).version());
  }

  @Override
  public Set<String> fields(CodeSettings settings) {
    return settings.field().equals("test") ? Set.of("test", "test_list") : Set.of(settings.field());
  }

  @Override
  public void validate(Task task, CodeSettings settings) {
    if (usesFolder(task)) {
      Workspace.validate(task);
      return;
    }
    String test = test(task, settings);
    String entryPoint = lines(task, "entry_point");
    if (test.lines().allMatch(line -> line.isBlank() || line.strip().startsWith("#"))) {
      throw task.error("has nothing to run in \"" + settings.field() + "\". Add a test.");
    }
    if (!NAME.matcher(entryPoint).matches()) {
      throw task.error(
          "has the entry_point \"" + entryPoint + "\", which is not a function's name.");
    }
    if (entryPoint.isEmpty()
        && DEFINES_CHECK.matcher(test).find()
        && !CALLS_CHECK.matcher(test).find()) {
      throw task.error(
          "has a test that defines check and never calls it. Call it, or give the task an"
              + " \"entry_point\".");
    }
  }

  private boolean usesFolder(Task task) {
    return pytest && task.has(Workspace.FOLDER);
  }

  private String test(Task task, CodeSettings settings) {
    boolean mbpp = settings.field().equals("test") && !task.has("test") && task.has("test_list");
    String field = mbpp ? "test_list" : settings.field();
    if (usesFolder(task) && settings.field().equals("test")) {
      return lines(task, field);
    }
    String setUp = lines(task, "test_setup_code");
    return (setUp.isEmpty() ? "" : setUp + "\n")
        + (task.has(field) ? lines(task, field) : task.field(field));
  }

  /** A field that is text or a list of lines; empty if it is absent. */
  private static String lines(Task task, String field) {
    Object value = task.fields().getOrDefault(field, "");
    return value instanceof List<?> list
        ? list.stream().map(Json::text).collect(joining("\n"))
        : Json.text(value);
  }

  @Override
  public CheckResult run(Attempt attempt, CodeSettings settings)
      throws IOException, InterruptedException {
    Task task = attempt.task();
    String test = test(task, settings);
    String entryPoint = lines(task, "entry_point");
    Python.Work work;
    if (usesFolder(task)) {
      work = Python.Work.withoutAnswer(test, files(attempt, settings));
    } else {
      String code = Reply.code(attempt.answer(), Language.PYTHON, test + "\n" + entryPoint);
      work =
          new Python.Work(
              task.input(), code, entryPoint, lines(task, "test_imports"), test, Map.of());
    }
    TestEvents events = new TestEvents(0);
    ProgramResult result = found(settings).python().run(work, settings, events.proof(), events);
    return events.verdict(task, result, settings);
  }

  private static Map<String, List<Object>> files(Attempt attempt, CodeSettings settings)
      throws IOException {
    Map<String, List<Object>> files = new HashMap<>();
    try (Scratch copy = Workspace.copy(attempt, Workspace.TESTS_AND_HOOKS, settings)) {
      for (Map.Entry<String, Path> entry : Workspace.entries(copy.path()).entrySet()) {
        Path file = entry.getValue();
        // This runs outside the sandbox, so a link may lead to no file but the folder's own.
        if (Files.isRegularFile(file) && Host.real(file).startsWith(copy.path())) {
          String content = Base64.getEncoder().encodeToString(Files.readAllBytes(file));
          files.put(entry.getKey(), List.of(content, Files.isExecutable(file)));
        }
      }
    }
    // Even with nothing in the folder, it is the folder that is judged and not the reply.
    return files.isEmpty() ? Map.of("conftest.py", List.of("", false)) : files;
  }
}
