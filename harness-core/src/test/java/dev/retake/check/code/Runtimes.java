package dev.retake.check.code;

import dev.retake.agent.Role;
import dev.retake.agent.Step;
import dev.retake.check.Attempt;
import dev.retake.sandbox.Host;
import dev.retake.sandbox.Sandbox;
import dev.retake.task.Task;
import dev.retake.task.TrialId;
import dev.retake.testing.Needs;
import java.nio.file.Path;
import java.util.List;

/** Checks whose interpreter is installed. Where it is not, the test is skipped. */
final class Runtimes {
  private static final List<String> WITH_PYTEST =
      Host.programs("python3").stream()
          .map(python -> Host.real(python).toString())
          .distinct()
          .filter(python -> Host.ask(python, "-I", "-c", "import pytest").status() == 0)
          .toList();

  private Runtimes() {}

  static CodeCheck python(Sandbox sandbox) {
    Needs.program("python3");
    return CodeChecks.pythonTests().withSandbox(sandbox);
  }

  static CodeCheck pytest(Sandbox sandbox) {
    Needs.that(!WITH_PYTEST.isEmpty(), "pytest");
    return CodeChecks.pytest().withSandbox(sandbox);
  }

  static List<String> withPytest() {
    return WITH_PYTEST;
  }

  /** The attempt of an agent that edited files in the trial's folder. */
  static Attempt attempt(Task task, Path folder) {
    Step step =
        new Step(new TrialId(task.id(), "single", 1), 1, Role.JUDGE, () -> folder, usage -> {});
    return new Attempt(task, "Done.", List.of(), step);
  }
}
