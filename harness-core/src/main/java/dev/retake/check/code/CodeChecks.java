package dev.retake.check.code;

import dev.retake.check.Check;
import dev.retake.input.Fields;
import java.nio.file.Path;
import java.util.List;

/** The checks that run code. Each uses {@link Sandbox#available()} unless it is given another. */
public final class CodeChecks {
  /** The values of a check's {@code type} that {@link #from} reads. */
  public static final List<String> TYPES = List.of("java-tests");

  private CodeChecks() {}

  public static JavaTests javaTests() {
    return new JavaTests(Settings.forTests(), List.of());
  }

  /** The check that {@code spec} describes, in the sandbox that {@code experiment} names. */
  public static Check from(Fields spec, Fields experiment) {
    spec.choice("type", TYPES);
    return javaTests()
        .configured(spec, experiment, "classPath")
        .withClassPath(spec.sections("classPath", "path").stream().map(entry -> entry.existing("path")).toArray(Path[]::new));
  }
}
