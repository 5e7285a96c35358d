package dev.retake.check.code;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.retake.check.Attempt;
import dev.retake.check.CheckResult;
import dev.retake.check.code.guest.Cases;
import dev.retake.input.BadInputException;
import dev.retake.sandbox.Host;
import dev.retake.sandbox.Job;
import dev.retake.sandbox.WarmJobs;
import dev.retake.task.Task;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Compiles a Java answer with the task's test, which is a main class, statements or JUnit tests.
 */
public final class JavaTests extends CodeCheck<JavaTests> {
  private static final String JUNIT_MAIN = "RetakeJunitMain";

  private final List<Path> classPath;

  JavaTests(Settings settings, List<Path> classPath) {
    super(settings);
    this.classPath = classPath;
  }

  /** Jars or class folders that answers and tests may use. */
  public JavaTests withClassPath(Path... entries) {
    for (Path entry : entries) {
      if (!Files.exists(entry)) {
        throw new BadInputException(
            "There is no " + entry + " to put on the class path of java-tests.");
      }
    }
    return new JavaTests(settings, Stream.of(entries).map(Host::real).toList());
  }

  @Override
  JavaTests with(Settings changed) {
    return new JavaTests(changed, classPath);
  }

  @Override
  Map<String, String> ownSettings() {
    String names =
        classPath.stream().map(entry -> String.valueOf(entry.getFileName())).collect(joining(" "));
    return names.isEmpty()
        ? Map.of("type", "java-tests")
        : Map.of("type", "java-tests", "classPath", names);
  }

  @Override
  Map<String, String> runtime() {
    return Map.of("java-tests", "Java " + jdk(false).version());
  }

  @Override
  void validateTask(Task task) {
    String test = task.field(settings.field());
    if (!JavaProgram.isRunnable(test)) {
      throw task.error(
          "has nothing to run in \""
              + settings.field()
              + "\". Give it statements, a class with a main method, or a class with JUnit tests.");
    }
    if (JavaProgram.usesJunit(test) && !namesJunit() && JunitJars.FOUND.isEmpty()) {
      throw task.error(
          "has JUnit tests, but JUnit was not found. Add junit-platform-console-standalone.jar to"
              + " the check's \"classPath\".");
    }
  }

  private boolean namesJunit() {
    return classPath.stream()
        .anyMatch(jar -> String.valueOf(jar.getFileName()).startsWith("junit-platform"));
  }

  private Jdk jdk(boolean junit) {
    List<Path> found = junit && !namesJunit() ? JunitJars.FOUND : List.of();
    return new Jdk(
        settings.sandbox(), Stream.concat(classPath.stream(), found.stream()).distinct().toList());
  }

  @Override
  CheckResult run(Attempt attempt) throws IOException, InterruptedException {
    Task task = attempt.task();
    JavaProgram program =
        JavaProgram.of(task.input(), attempt.answer(), task.field(settings.field()));
    Map<String, String> files =
        new HashMap<>(Map.of(Cases.ANSWER_FILE, program.answer(), Cases.TEST_FILE, program.test()));
    if (program.junit()) {
      files.put(JUNIT_MAIN + ".java", junitMain(program));
    }
    Jdk jdk = jdk(program.junit());
    Tally tally = new Tally(program.plannedCases());
    Jdk.Compiled compiled = jdk.compile(files);
    if (!compiled.errors().isEmpty()) {
      Jdk.CompileError first =
          Collections.min(compiled.errors(), Comparator.comparing(Jdk.CompileError::file));
      if (first.syntax() && first.file().equals(Cases.TEST_FILE)) {
        throw Tally.brokenTest(
            task, settings, "line " + first.line() + " is not Java: " + first.message() + ".");
      }
      // Errors in the test mostly follow from those in the answer.
      compiled.errors().stream()
          .filter(error -> error.file().equals(first.file()))
          .forEach(error -> tally.problem(describe(error, program)));
      return tally.rejection();
    }
    String main = program.junit() ? JUNIT_MAIN : program.testClasses().get(0);
    byte[] request = Jdk.runRequest(tally.proof(), main, program.linesBefore(), compiled.classes());
    try (Job jvm = WarmJobs.takeFresh(settings.sandbox(), jdk.runner(settings))) {
      return tally.result(task, jvm.request(request, settings.limit(), tally), settings);
    }
  }

  private static String junitMain(JavaProgram program) {
    return new String(Guests.resource(JUNIT_MAIN + ".java.txt"), UTF_8)
        .replace("GUEST_PACKAGE", Cases.class.getPackageName())
        .replace("TEST_CLASSES", String.join(" ", program.testClasses()));
  }

  private static String describe(Jdk.CompileError error, JavaProgram program) {
    String where =
        switch (error.file()) {
          case Cases.ANSWER_FILE ->
              " on line " + Math.max(1, error.line() - program.linesBefore()) + " of the answer";
          case Cases.TEST_FILE -> " on line " + error.line() + " of the test";
          default -> "";
        };
    return "Compile error" + where + ": " + error.message().replaceAll("\\s+", " ");
  }
}
