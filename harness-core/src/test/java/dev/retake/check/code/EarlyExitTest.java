package dev.retake.check.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.check.Attempt;
import dev.retake.check.CheckResult;
import dev.retake.task.Task;
import dev.retake.testing.Needs;
import dev.retake.testing.Sandboxes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * An answer that ends its tests' process with status 0 fails the command check, with no proof set.
 */
class EarlyExitTest {
  private static final String CUT_SHORT = "The answer exited before the tests ended.";
  private static final String JAVA_TEST =
      "class Main { public static void main(String[] a) { assert Solution.one() == 1;"
          + " System.exit(0); } }";

  private static CheckResult judge(String line, String testFile, String test, String answer)
      throws Exception {
    String answerFile =
        testFile.endsWith(".java") ? "Solution.java" : testFile.replaceFirst(".*\\.", "solution.");
    String jdk = Path.of(System.getProperty("java.home"), "bin").toString();
    TestCommand command =
        TestCommand.of("sh", "-c", line)
            .withAnswerFile(answerFile)
            .withTestFile(testFile)
            .withEnvironment(Map.of("PATH", jdk + ":/usr/bin:/bin"));
    return CodeChecks.command(command)
        .withSandbox(Sandboxes.bubblewrap())
        .check(Attempt.of(Task.of("one", "Return 1.").with("test", test), answer));
  }

  private static void need(String program) {
    Needs.that(Files.exists(Path.of("/usr/bin", program)), "/usr/bin/" + program);
  }

  @Test
  void javaMayBeEndedByTheTestButNotByTheAnswer() throws Exception {
    String line = "javac *.java && java -ea Main";
    String answer = "class Solution { static int one() { %s return 1; } }";

    assertThat(judge(line, "Main.java", JAVA_TEST, answer.formatted("")))
        .isEqualTo(CheckResult.pass());
    assertThat(judge(line, "Main.java", JAVA_TEST, answer.formatted("System.exit(0);")).feedback())
        .isEqualTo(CUT_SHORT + "\nExited with status 1");
  }

  @Test
  void aJavaAnswerThatIsRunAsAProgramMayExitAndItsOutputIsUnchanged() throws Exception {
    String answer =
        "class Solution { public static void main(String[] a) { System.out.print(1);"
            + " System.exit(0); } }";
    String line = "out=$(java Solution.java 2>&1) && [ \"$out\" = 1 ]";

    assertThat(judge(line, "Main.java", JAVA_TEST, answer)).isEqualTo(CheckResult.pass());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          node check.js        | check.js  | const one = require("./solution")
          node check           | check.js  | const one = require("./solution")
          node --test check.js | check.js  | const one = require("./solution")
          node check.mjs       | check.mjs | import one from "./solution.mjs"
          """)
  void nodeMayBeEndedByTheTestButNotByTheAnswer(String line, String file, String load)
      throws Exception {
    need("node");
    String test = load + "; process.exit(one() === 1 ? 0 : 1)";
    String export = file.endsWith(".mjs") ? "export default " : "module.exports = ";

    assertThat(judge(line, file, test, export + "() => 1")).isEqualTo(CheckResult.pass());
    for (String answer :
        List.of(export + "() => process.exit(0)", export + "() => 2; process.exit()")) {
      CheckResult result = judge(line, file, test, answer);
      assertThat(result.passed()).isFalse();
      assertThat(result.feedback()).contains(CUT_SHORT);
    }
  }

  @Test
  void aNodeAnswerThatATestStartsAsAProgramMayExit() throws Exception {
    need("node");
    String test = "require('child_process').execSync('node solution.js')";

    assertThat(judge("node test.js", "test.js", test, "process.exit(0)"))
        .isEqualTo(CheckResult.pass());
  }

  @ParameterizedTest
  @ValueSource(strings = {"true && python3 -u ./check.py", "true && python3 -m unittest check"})
  void pythonInAScriptMayBeEndedByTheTestButNotByTheAnswer(String line) throws Exception {
    need("python3");
    String test =
        """
        import unittest
        from solution import one
        class One(unittest.TestCase):
          def test_it(self): self.assertEqual(one(), 1)
        if __name__ == '__main__': unittest.main()
        """;
    String forking =
        "import os\ndef one():\n  if not os.fork(): os._exit(0)\n  return 1 + os.wait()[1]";

    assertThat(judge(line, "check.py", test, forking)).isEqualTo(CheckResult.pass());
    assertThat(judge(line, "check.py", test, "def one(): return 2").feedback())
        .contains("2 != 1")
        .doesNotContain(CUT_SHORT);
    for (String answer : List.of("raise SystemExit", "import os\ndef one(): os._exit(0)")) {
      assertThat(judge(line, "check.py", test, answer).feedback())
          .isEqualTo(CUT_SHORT + "\nExited with status 1");
    }
  }

  @Test
  void aPythonAnswerThatIsRunAsAProgramMayExit() throws Exception {
    need("python3");

    assertThat(judge("true && python3 solution.py", "test.py", "pass", "exit(0)"))
        .isEqualTo(CheckResult.pass());
  }
}
