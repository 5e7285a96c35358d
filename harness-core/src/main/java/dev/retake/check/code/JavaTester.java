package dev.retake.check.code;

import static java.util.stream.Collectors.joining;

import dev.retake.check.Attempt;
import dev.retake.check.CheckResult;
import dev.retake.check.code.guest.Cases;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.sandbox.Host;
import dev.retake.sandbox.Job;
import dev.retake.sandbox.WarmJobs;
import dev.retake.task.Task;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Compiles a Java answer with the task's test, which is a main class, statements or JUnit tests.
 */
record JavaTester(List<Path> classPath) implements Tester {
  static JavaTester of(List<Path> classPath) {
    for (Path entry : classPath) {
      if (!Files.exists(entry)) {
        throw new BadInputException(
            "There is no " + entry + " to put on the class path of java-tests.");
      }
    }
    return new JavaTester(classPath.stream().map(Host::real).toList());
  }

  static JavaTester from(Fields spec) {
    spec.allow(CodeSettings.keys("classPath"));
    return of(
        spec.sections("classPath", "path").stream().map(entry -> entry.existing("path")).toList());
  }

  @Override
  public Map<String, String> described() {
    return classPath.isEmpty()
        ? Map.of("type", "java-tests")
        : Map.of("type", "java-tests", "classPath", entryNames().collect(joining(" ")));
  }

  @Override
  public Map<String, String> runtime(CodeSettings settings) {
    return Map.of("java-tests", "Java " + jdk(settings, false).version());
  }

  @Override
  public void validate(Task task, CodeSettings settings) {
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

  @Override
  public CheckResult run(Attempt attempt, CodeSettings settings)
      throws IOException, InterruptedException {
    Task task = attempt.task();
    JavaProgram program =
        JavaProgram.of(task.input(), attempt.answer(), task.field(settings.field()));
    Jdk jdk = jdk(settings, program.junit());
    Jdk.Compiled compiled = jdk.compile(program.files());
    if (!compiled.errors().isEmpty()) {
      return rejection(compiled.errors(), program, task, settings);
    }
    TestEvents events = new TestEvents(program.plannedCases());
    byte[] request =
        Jdk.runRequest(
            events.proof(),
            program.mainClass(),
            program.answer().linesBefore(),
            compiled.classes());
    try (Job jvm = WarmJobs.takeFresh(settings.sandbox(), jdk.runner(settings))) {
      return events.verdict(task, jvm.request(request, settings.time(), events), settings);
    }
  }

  /**
   * Tells the errors of the first file alone: those in the test mostly follow from the answer's.
   */
  private static CheckResult rejection(
      List<Jdk.CompileError> errors, JavaProgram program, Task task, CodeSettings settings) {
    Jdk.CompileError first = Collections.min(errors, Comparator.comparing(Jdk.CompileError::file));
    if (first.syntax() && first.file().equals(Cases.TEST_FILE)) {
      throw TestEvents.brokenTest(
          task, settings, "line " + first.line() + " is not Java: " + first.message() + ".");
    }
    TestEvents events = new TestEvents(0);
    for (Jdk.CompileError error : errors) {
      if (error.file().equals(first.file())) {
        String message = error.message().replaceAll("\\s+", " ");
        events.problem(
            "Compile error" + program.place(error.file(), error.line()) + ": " + message);
      }
    }
    return events.rejection();
  }

  private Stream<String> entryNames() {
    return classPath.stream().map(entry -> String.valueOf(entry.getFileName()));
  }

  private boolean namesJunit() {
    return entryNames().anyMatch(name -> name.startsWith("junit-platform"));
  }

  private Jdk jdk(CodeSettings settings, boolean junit) {
    List<Path> found = junit && !namesJunit() ? JunitJars.FOUND : List.of();
    return new Jdk(
        settings.sandbox(), Stream.concat(classPath.stream(), found.stream()).distinct().toList());
  }
}
