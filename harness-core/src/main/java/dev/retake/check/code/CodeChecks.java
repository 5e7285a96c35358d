package dev.retake.check.code;

import dev.retake.check.Check;
import dev.retake.input.Fields;
import dev.retake.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The checks that run code. Each uses {@link Sandbox#available()} unless it is given another. */
public final class CodeChecks {
  /** The values of a check's {@code type} that {@link #from} reads. */
  public static final List<String> TYPES =
      List.of("java-tests", "python-tests", "pytest", "command");

  private CodeChecks() {}

  public static JavaTests javaTests() {
    return new JavaTests(Settings.forTests(), List.of());
  }

  public static PythonTests pythonTests() {
    return new PythonTests(Settings.forTests(), false, "");
  }

  public static PythonTests pytest() {
    return new PythonTests(Settings.forTests(), true, "");
  }

  /** A program and its arguments, which no shell reads. */
  public static CommandCheck command(String... command) {
    return new CommandCheck(List.of(command));
  }

  /** The check that {@code spec} describes, in the sandbox that {@code experiment} names. */
  public static Check from(Fields spec, Fields experiment) {
    return switch (spec.choice("type", TYPES)) {
      case "java-tests" -> java(spec.allow(CodeCheck.keys("classPath")), experiment);
      case "python-tests" -> python(pythonTests(), spec, experiment);
      case "pytest" -> python(pytest(), spec, experiment);
      default -> CommandCheck.from(spec, experiment);
    };
  }

  private static Check java(Fields spec, Fields experiment) {
    Stream<Path> entries =
        spec.sections("classPath", "path").stream().map(entry -> entry.existing("path"));
    return javaTests().configured(spec, experiment).withClassPath(entries.toArray(Path[]::new));
  }

  private static Check python(PythonTests check, Fields spec, Fields experiment) {
    String python = spec.allow(CodeCheck.keys("python")).text("python", "");
    boolean relative = python.contains("/") && !python.startsWith("/");
    return check
        .configured(spec, experiment)
        .withPython(relative ? spec.existing("python").toAbsolutePath().toString() : python);
  }
}
