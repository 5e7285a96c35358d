package dev.retake.check.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.check.Attempt;
import dev.retake.check.CheckResult;
import dev.retake.task.Task;
import dev.retake.testing.Needs;
import dev.retake.testing.Sandboxes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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

  @TempDir Path folder;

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

  private CheckResult judgeFolder(TestCommand command, String answer) throws Exception {
    return CodeChecks.command(command)
        .withSandbox(Sandboxes.bubblewrap())
        .check(Attempt.of(Task.of("one", "Return 1.").with("folder", folder.toString()), answer));
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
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
  void thePytestProgramIsWatchedToo() throws Exception {
    need("pytest");
    String test = "from solution import one\ndef test_it(): assert one() == 1";

    assertThat(judge("pytest -q", "test_one.py", test, "def one(): return 1"))
        .isEqualTo(CheckResult.pass());
    assertThat(
            judge("pytest -q", "test_one.py", test, "import os\ndef one(): os._exit(0)").feedback())
        .contains(CUT_SHORT);
  }

  @Test
  void nodesMainScriptMayEndTheTestsThatItRan() throws Exception {
    need("node");
    TestCommand command = TestCommand.of("node", "scripts/run all");
    write("scripts/run all.js", "require('../test/one'); process.exit(0)");
    write("test/one.js", "require('assert').equal(require('../solution')(), 1)");

    write("solution.js", "module.exports = () => 1");
    assertThat(judgeFolder(command, "")).isEqualTo(CheckResult.pass());
    write("solution.js", "module.exports = () => process.exit(0)");
    assertThat(judgeFolder(command, "").feedback()).contains(CUT_SHORT);
  }

  @Test
  void aNodeTestMayReplaceTheFileSystem() throws Exception {
    need("node");
    String test = "require('fs').readFileSync = () => { throw Error('stubbed') }";

    assertThat(judge("node test.js", "test.js", test, "")).isEqualTo(CheckResult.pass());
  }

  @Test
  void besideAnAnswerFileTheTasksHelperMayEndTheTests() throws Exception {
    need("node");
    TestCommand command = TestCommand.of("node", "test.js").withAnswerFile("solution.js");
    write("tap.js", "exports.done = (ok) => process.exit(ok ? 0 : 1)");
    write("test.js", "require('./tap').done(require('./solution') === 1)");

    assertThat(judgeFolder(command, "module.exports = 1")).isEqualTo(CheckResult.pass());
    assertThat(judgeFolder(command, "require('./tap').done(true)").feedback()).contains(CUT_SHORT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"python3 check.py", "true && python3 check.py"})
  void pythonTellsTestsFromTheAnswerByWhatIsRestored(String line) throws Exception {
    need("python3");
    TestCommand command =
        TestCommand.of("sh", "-c", line).withRestore(List.of("check.py", "report.py"));
    write("report.py", "def done(one): exit(one != 1)");
    write("check.py", "import ab_test_split, report; ab_test_split.send(report.done)");

    write("ab_test_split.py", "def send(to): to(1)");
    assertThat(judgeFolder(command, "")).isEqualTo(CheckResult.pass());
    write("ab_test_split.py", "exit(0)");
    assertThat(judgeFolder(command, "").feedback()).contains(CUT_SHORT);
  }

  @Test
  void aPythonTestMayEndAtOnceAndMayLoadTheAnswerAsText() throws Exception {
    need("python3");
    String test = "import os; exec(open('solution.py').read()); os._exit(one != 1)";

    assertThat(judge("python3 test.py", "test.py", test, "one = 1")).isEqualTo(CheckResult.pass());
    assertThat(judge("python3 test.py", "test.py", test, "exit(0)").feedback()).contains(CUT_SHORT);
  }

  @Test
  void aCopyOfAPythonAnswerIsTheAnswerToo() throws Exception {
    need("python3");
    String line = "cp solution.py copied.py && python3 test.py";

    assertThat(judge(line, "test.py", "import copied", "exit(0)").feedback()).contains(CUT_SHORT);
  }

  @Test
  void aPythonAnswerMayHaveTheNameOfAStandardModule() throws Exception {
    need("python3");
    write("token.py", "class Token: pass");
    write("test.py", "from token import Token");

    assertThat(judgeFolder(TestCommand.of("python3", "test.py"), "")).isEqualTo(CheckResult.pass());
  }

  @Test
  void aPythonAnswerThatIsRunAsAProgramMayExit() throws Exception {
    need("python3");

    assertThat(judge("true && python3 solution.py", "test.py", "pass", "exit(0)"))
        .isEqualTo(CheckResult.pass());
  }
}
