package dev.retake.check.code;

import dev.retake.check.Check;
import dev.retake.input.Fields;
import dev.retake.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.List;

/** The checks that run code. Each uses {@link Sandbox#available()} unless it is given another. */
public final class CodeChecks {
  /** The values of a check's {@code type} that {@link #from} reads. */
  public static final List<String> TYPES =
      List.of("java-tests", "python-tests", "pytest", "command");

  private CodeChecks() {}

  /** With any jars or class folders that answers and tests may use. */
  public static CodeCheck javaTests(Path... classPath) {
    return new CodeCheck(JavaTester.of(List.of(classPath)), CodeSettings.FOR_TESTS);
  }

  /** With the first Python on the PATH that will do. */
  public static CodeCheck pythonTests() {
    return pythonTests("");
  }

  /** With an interpreter's name or path. */
  public static CodeCheck pythonTests(String python) {
    return new CodeCheck(new PythonTester(false, python), CodeSettings.FOR_TESTS);
  }

  /** With the first Python on the PATH that has pytest. */
  public static CodeCheck pytest() {
    return pytest("");
  }

  /** With an interpreter's name or path. */
  public static CodeCheck pytest(String python) {
    return new CodeCheck(new PythonTester(true, python), CodeSettings.FOR_TESTS);
  }

  /** A program and its arguments, which no shell reads. */
  public static CodeCheck command(String... command) {
    return command(TestCommand.of(command));
  }

  public static CodeCheck command(TestCommand command) {
    return new CodeCheck(new CommandTester(command), CodeSettings.FOR_COMMANDS);
  }

  /** The check that {@code spec} describes, in the sandbox that {@code experiment} names. */
  public static Check from(Fields spec, Fields experiment) {
    String type = spec.choice("type", TYPES);
    Tester tester =
        switch (type) {
          case "java-tests" -> JavaTester.from(spec);
          case "command" -> new CommandTester(TestCommand.from(spec));
          default -> PythonTester.from(spec, type.equals("pytest"));
        };
    CodeSettings defaults =
        type.equals("command") ? CodeSettings.FOR_COMMANDS : CodeSettings.FOR_TESTS;
    return new CodeCheck(tester, defaults.overriddenBy(spec, experiment));
  }
}
