package dev.retake.check.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.InfrastructureException;
import dev.retake.check.Attempt;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.input.BadInputException;
import dev.retake.sandbox.Sandbox;
import dev.retake.task.Task;
import dev.retake.testing.Needs;
import dev.retake.testing.Sandboxes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PythonTestsTest {
  static final Task HALF =
      Task.of("half", "import math\n\n\ndef half(n):\n    \"\"\"Half of n, rounded down.\"\"\"\n")
          .with("entry_point", "half")
          .with(
              "test",
              """
              def check(candidate):
                  assert True, "not a case"
                  assert candidate(4) == 2
                  assert candidate(0) == 0
                  assert candidate(5) < 3
                  assert 3 == candidate(
                      7)
              """);
  static final Task PROSE =
      Task.of("prose", "Write half(n), such as:\ndef half(n): ...\nbut right.");

  static CheckResult judge(Task task, String answer) throws Exception {
    return Runtimes.python(Sandboxes.bubblewrap()).check(Attempt.of(task, answer));
  }

  @Test
  void namesEachFailingCaseAndScoresTheSharePassed() throws Exception {
    CheckResult result = judge(HALF, "    known = {4: 2, 5: 2, 7: 4}\n    return known[n]");
    assertThat(result.feedback())
        .isEqualTo(
            """
            Failed case half(0): threw KeyError: 0 on line 2 of the answer
            Failed case half( 7): expected 3 but got 4
            2 of 4 cases passed.\
            """);
    assertThat(result.score()).isEqualTo(0.5);
  }

  @Test
  void placesACompileErrorInTheAnswer() throws Exception {
    assertThat(judge(HALF, "```python\ndef half(n):\n    return n +\n```").feedback())
        .isEqualTo("Compile error on line 2 of the answer: invalid syntax");
  }

  @Test
  void namesTheCaseThatTimedOut() throws Exception {
    Check check = Runtimes.python(Sandboxes.bubblewrap()).withSeconds(0.5);
    assertThat(check.check(Attempt.of(HALF, "    while not n: pass\n    return n // 2")).feedback())
        .isEqualTo("Timed out after 0.5 s in case half(0)\n1 of 4 cases passed.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "    import sys; sys.exit(0)",
        "    import os; os._exit(0)",
        "    return 9\nimport sys; sys.exit(0)",
        "    import os; print('passed\\n\\x04done 0', flush=True); os._exit(0)",
        "    class Any:\n        __eq__ = __lt__ = lambda *_: True\n    return Any()",
        "    return 9\ndef check(candidate): pass",
        "I can't help with that.",
        "\0"
      })
  void onlyTestsThatRanAndHeldArePassed(String answer) throws Exception {
    assertThat(judge(HALF, answer).passed()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "assert half(4) == 2",
        "from solution import half as h\nif h(4) != 2: raise ValueError()",
        "def test_half():\n  assert half(4) == 2",
        "def main():\n  assert half(4) == 2\nif __name__ == '__main__': main()",
        "try:\n  assert half(4) == 4\nexcept AssertionError: pass\nelse: raise ValueError()",
        """
        import unittest
        class T(unittest.TestCase):
          def test_half(self): self.assertEqual(half(4), 2)
        if __name__ == '__main__': unittest.main()\
        """
      })
  void everyStyleOfTestCanPassAndCanFail(String test) throws Exception {
    assertThat(judge(PROSE.with("test", test), "def half(n): return n // 2"))
        .isEqualTo(CheckResult.pass());
    assertThat(judge(PROSE.with("test", test), "def half(n): return n").passed()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "assert half(4) ==",
        "def test_half(fixture): assert False",
        "import math\ndef run_tests(): assert False",
        "class TestHalf:\n  def test_it(self): assert False"
      })
  void aTestThatCannotRunIsAnErrorAndNoVerdict(String test) {
    CodeCheck check = Runtimes.python(Sandboxes.bubblewrap());
    assertThatThrownBy(
            () -> check.check(Attempt.of(PROSE.with("test", test), "def half(n): return 2")))
        .isInstanceOf(InfrastructureException.class)
        .hasMessageStartingWith("tasks: task \"prose\" has a broken \"test\": ");
  }

  @Test
  void refusesACheckFunctionThatNothingCalls() {
    assertThatThrownBy(
            () -> CodeChecks.pythonTests().validate(PROSE.with("test", HALF.field("test"))))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("defines check and never calls it");
  }

  @Test
  void refusesAMissingInterpreterBeforeAnyAnswer() {
    Check check = CodeChecks.pythonTests("no-such-python").withSandbox(Sandbox.none());
    assertThatThrownBy(() -> check.validate(HALF))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("no-such-python is not one", "apt-get install python3");
  }

  @Test
  void withoutIsolationATimeoutStillEndsChildren() throws Exception {
    Needs.program("sleep");
    String seconds = Processes.uniqueSeconds();
    String answer =
        "import subprocess\nsubprocess.Popen(['sleep', '" + seconds + "'])\nwhile True: pass";
    Check check = Runtimes.python(Sandbox.none()).withSeconds(0.5);
    assertThat(check.check(Attempt.of(HALF, answer)).feedback())
        .startsWith("Timed out after 0.5 s");
    Processes.assertGone(seconds);
  }
}
