package dev.retake.check.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.retake.agent.InfrastructureException;
import dev.retake.check.Attempt;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.input.BadInputException;
import dev.retake.sandbox.Host;
import dev.retake.sandbox.Sandbox;
import dev.retake.sandbox.Scratch;
import dev.retake.task.Task;
import dev.retake.testing.Needs;
import dev.retake.testing.Sandboxes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PythonTestsTest {
  private static final Task HALF =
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
  private static final Task PROSE =
      Task.of("prose", "Write half(n), such as:\ndef half(n): ...\nbut right.");

  private static CheckResult judge(Task task, String answer) throws Exception {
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
        "    return n // 2",
        "return math.floor(n / 2)",
        "  m = n\n  return m // 2\n",
        "m = n\n    return m // 2",
        "if n:\n    return n // 2\nreturn 0",
        "    def half(m):\n        return m // 2\n    return half(n)",
        "    def half(n):\n        return n // 2",
        "from __future__ import annotations\ndef half(n: Missing): return n // 2",
        "def half(n): return n // 2\nif __name__ == '__main__':\n    print(half(int(input())))",
        "def half(n):\r\n    return n // 2\r\n",
        "Sure! Here it is:\n\ndef half(n):\n    return n // 2\n\nThis rounds down.",
        """
        def half(n):
            \"\"\"
        Halves it.
            ```
            half(2)
            ```
            \"\"\"
            return n // 2\
        """,
        "    return n // 2\n```\nThat is all.",
        "<think>\n```python\ndef half(n): return n\n```\n</think>\n    return n // 2",
        """
        Yours:
        ```python
        def half(n): return n
        ```
        Mine:
        ```py
        def half(n): return n // 2
        ```
        Use:
        ```python
        print(half(four))
        print(half(five), 'and more')
        ```\
        """,
        """
        ```python
        import operator
        ```
        ```python
        def half(n): return by(n, 2)
        ```
        ```python
        def by(a, b): return operator.floordiv(a, b)
        ```\
        """,
        "1. The fix:\n   ```python\n   def half(n):\n       return n // 2\n   ```",
        "Here: ```python\ndef half(n): return n // 2",
        "`return n // 2`",
        "[PYTHON]\ndef half(n): return n // 2\n[/PYTHON]",
        "Here it is:\n<code>\ndef half(n): return n // 2\n</code>",
        "```python\ndef half(n): return n // 2\n```\nIts signature:\n```python\ndef half(n):\n```",
        "```\n# First\nimport operator\n```\n```\ndef half(n): return operator.floordiv(n, 2)\n```",
        "```python\ndef half(n):\n    return n // 2```\nThat is all.",
        "**Solution:** ```python\ndef half(n): return n // 2\n```",
        " import operator\ndef half(n):\n    return operator.floordiv(n, 2)",
        "Was:\n```python\n    return round(n / 2)\n```\nFix:\n```python\n    return n // 2\n```",
        "```python\n    return n // 2\n```\nUse:\n```python\nprint(half(4), half(5), half(7))\n```",
        """
        ```python
        import operator

        def by(a, b): return operator.floordiv(a, b)

        def half(n): return by(n, 3)

        assert half(4) == 2
        ```
        Wait, that is a third:
        ```python
        def half(n): return by(n, 2)
        ```\
        """,
        "ONE, TWO = 1, 2\ndef half(n): return n // TWO",
        "    return n // 2\nimport os\nprint('é', end='', flush=True); os.close(1)"
      })
  void findsTheCodeInAReply(String answer) throws Exception {
    assertThat(judge(HALF, answer)).isEqualTo(CheckResult.pass());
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

  @ParameterizedTest
  @ValueSource(
      strings = {
        "return n // 2",
        "def half(self, n):\n  return n // 2",
        "class Solution:\n  def half(self, n):\n    return n // 2"
      })
  void completesAMethod(String answer) throws Exception {
    Task task =
        Task.of("method", "class Solution:\n    def half(self, n):\n")
            .with("test", "assert Solution().half(4) == 2");
    assertThat(judge(task, answer)).isEqualTo(CheckResult.pass());
  }

  @ParameterizedTest
  @ValueSource(strings = {"(", "-", "```\n", " ", "A b\n"})
  void aHugeAnswerJustFails(String piece) throws Exception {
    assertThat(judge(HALF, "return " + piece.repeat(200_000)).passed()).isFalse();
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
  void slowStartUpIsNotTheAnswersTime() throws Exception {
    try (Scratch folder = Scratch.create()) {
      String script =
          "import sys, venv, glob; venv.create(sys.argv[1], symlinks=True);"
              + " open(glob.glob(sys.argv[1] + '/lib/*/site-packages')[0] + '/slow.pth',"
              + " 'w').write('import sys, time; time.sleep(2 * (not sys.flags.isolated))')";
      assertThat(
              Host.ask(Needs.program("python3").toString(), "-c", script, folder.path().toString())
                  .status())
          .isZero();
      Check check =
          CodeChecks.pythonTests(folder.path() + "/bin/python")
              .withSandbox(Sandboxes.bubblewrap())
              .withSeconds(1);
      assertThat(check.check(Attempt.of(HALF, "return n // 2"))).isEqualTo(CheckResult.pass());
    }
  }

  @Test
  void waitingForAProcessorIsNotTheAnswersTime() throws Exception {
    assumeTrue(
        Files.exists(Path.of("/proc/self/schedstat")),
        "Only Linux tells how long a process waited");
    // Unisolated, the answer shares its scheduling group with the threads that crowd it out.
    Check check = Runtimes.python(Sandbox.none()).withSeconds(0.5);
    Task task =
        PROSE.with(
            "test",
            "import time\nend = time.process_time() + 0.2\nwhile time.process_time() < end: pass");
    check.validate(task);
    AtomicBoolean busy = new AtomicBoolean(true);
    try {
      for (int i = 0; i < 8 * Runtime.getRuntime().availableProcessors(); i++) {
        new Thread(
                () -> {
                  while (busy.get()) {
                    Thread.onSpinWait();
                  }
                })
            .start();
      }
      assertThat(check.check(Attempt.of(task, ""))).isEqualTo(CheckResult.pass());
    } finally {
      busy.set(false);
    }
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
