package dev.retake.check.code;

import static dev.retake.check.code.PythonTestsTest.HALF;
import static dev.retake.check.code.PythonTestsTest.judge;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.check.CheckResult;
import dev.retake.task.Task;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The forms in which a reply may hold its Python. */
class PythonRepliesTest {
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
}
