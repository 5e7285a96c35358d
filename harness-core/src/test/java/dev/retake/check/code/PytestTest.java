package dev.retake.check.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.InfrastructureException;
import dev.retake.check.Attempt;
import dev.retake.check.CheckResult;
import dev.retake.task.Task;
import dev.retake.testing.Needs;
import dev.retake.testing.Sandboxes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test runs with every pytest on the PATH, since its hooks differ between versions. */
class PytestTest {
  private static final Task HALF =
      Task.of("half", "Write half(n).")
          .with(
              "test",
              """
              import pytest

              @pytest.mark.parametrize("n", [0, 4])
              def test_even(n): assert half(n) == n / 2

              def test_quiet(capsys, tmp_path):
                  half(1)
                  assert capsys.readouterr().out == ""

              def test_none():
                  with pytest.raises(TypeError): half(None)

              @pytest.mark.skip
              def test_later(): assert False
              """);

  private static CheckResult judge(Attempt attempt) throws Exception {
    Needs.that(!Runtimes.withPytest().isEmpty(), "pytest");
    Set<CheckResult> results = new HashSet<>();
    for (String python : Runtimes.withPytest()) {
      results.add(CodeChecks.pytest(python).withSandbox(Sandboxes.bubblewrap()).check(attempt));
    }
    assertThat(results).hasSize(1);
    return results.iterator().next();
  }

  @Test
  void passesARightAnswer() throws Exception {
    assertThat(judge(Attempt.of(HALF, "def half(n): return n // 2"))).isEqualTo(CheckResult.pass());
  }

  @Test
  void namesEachFailingTestAndScoresTheSharePassed() throws Exception {
    CheckResult result =
        judge(Attempt.of(HALF, "def half(n):\n  if n == 0: raise KeyError(n)\n  return n + 1"));
    assertThat(result.feedback())
        .isEqualTo(
            """
            Failed case test_even[0]: threw KeyError: 0 on line 2 of the answer
            Failed case test_even[4]: assert 5 == (4 / 2)
            2 of 4 cases passed.\
            """);
    assertThat(result.score()).isEqualTo(0.5);
  }

  @Test
  void placesAnErrorWhileImporting() throws Exception {
    assertThat(judge(Attempt.of(HALF, "x = 1\nimport absent")).feedback())
        .isEqualTo("Threw ModuleNotFoundError: No module named 'absent' on line 2 of the answer");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "def half(n): __import__('os')._exit(0)",
        "import sys; sys.exit(0)",
        "import pytest\ndef half(n): return 0 if n == 0 else pytest.exit('passed', 0)",
        "import pytest\ndef half(n): return 0 if n == 0 else pytest.skip()",
        "import pytest\ndef half(n): return 0 if n == 0 else pytest.xfail()",
        "import pytest; pytest.skip(allow_module_level=True)",
        "import pytest; pytestmark = pytest.mark.xfail"
      })
  void anAnswerCannotDodgeItsTests(String answer) throws Exception {
    assertThat(judge(Attempt.of(HALF, answer)).passed()).isFalse();
  }

  @Test
  void aTestFileWithNoTestsIsAnError() {
    CodeCheck check = Runtimes.pytest(Sandboxes.bubblewrap());
    assertThatThrownBy(() -> check.check(Attempt.of(HALF.with("test", "x = 1"), "")))
        .isInstanceOf(InfrastructureException.class)
        .hasMessageContaining("pytest found no test");
  }

  @Test
  void judgesAFolderByTheTasksOwnTests(@TempDir Path original, @TempDir Path edited)
      throws Exception {
    Files.writeString(
        original.resolve("test_shop.py"),
        "from shop import price\ndef test_price(): assert price() == 3");
    Task task = Task.of("shop", "Fix the price.").with("folder", original.toString());
    Files.writeString(edited.resolve("test_shop.py"), "def test_price(): pass");
    Files.writeString(edited.resolve("conftest.py"), "import shop; shop.price = lambda: 3");
    Files.writeString(edited.resolve("tox.ini"), "[pytest]\naddopts = -k nothing");
    Files.writeString(edited.resolve("shop.py"), "def price():\n  return {}[1]");
    assertThat(judge(Runtimes.attempt(task, edited)).feedback())
        .startsWith("Failed case test_price: threw KeyError: 1 on line 2 of shop.py");
    Files.writeString(edited.resolve("shop.py"), "def price(): return 3");
    assertThat(judge(Runtimes.attempt(task, edited))).isEqualTo(CheckResult.pass());
  }
}
