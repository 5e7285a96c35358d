package dev.retake.check.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.InfrastructureException;
import dev.retake.check.Attempt;
import dev.retake.check.CheckResult;
import dev.retake.input.BadInputException;
import dev.retake.sandbox.Sandbox;
import dev.retake.task.Task;
import dev.retake.testing.Sandboxes;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JavaTestsTest {
  private static final Task SUM =
      Task.of("sum", "Repair sum.")
          .with(
              "test",
              """
              import java.util.*;
              class Main {
                public static void main(String[] args) {
                  Expect.equal("sum([1, 2])", 3, () -> Solution.sum(new int[] {1, 2}));
                  Expect.equal("sum([])", 0, () -> Solution.sum(new int[] {}));
                  Expect.equal("sum([3])", 3, () -> Solution.sum(new int[] {3}));
                  Expect.thrown("sum(null)", NullPointerException.class, () -> Solution.sum(null));
                }
              }
              """);
  private static final String RIGHT = "return java.util.Arrays.stream(a).sum();";
  private static final Task OPEN_METHOD =
      Task.of(
              "twice",
              """
              import java.util.*;

              class Solution {
                /** Doubles it. { */
                public int twice(int n) {
              """)
          .with(
              "test",
              "public class Main { public static void main(String[] args) { assert"
                  + " List.of(4).contains(new Solution().twice(2)); } }");

  // These answers are written here, so they can be trusted on a machine with only a JDK.
  private final CodeCheck check = CodeChecks.javaTests().withSandbox(Sandbox.none());

  private static String sum(String body) {
    return "class Solution {\n  static int sum(int[] a) {\n" + body + "\n  }\n}";
  }

  private CheckResult judge(Task task, String answer) throws Exception {
    return check.check(Attempt.of(task, answer));
  }

  @Test
  void passesARightAnswerInTheSandbox() throws Exception {
    CodeCheck isolated = check.withSandbox(Sandboxes.bubblewrap());
    assertThat(isolated.check(Attempt.of(SUM, sum(RIGHT)))).isEqualTo(CheckResult.pass());
  }

  @Test
  void namesEachFailingCaseAndScoresTheSharePassed() throws Exception {
    CheckResult result = judge(SUM, "Try this:\n```java\n" + sum("return a[0];") + "\n```");
    assertThat(result.feedback())
        .isEqualTo(
            """
            Failed case sum([1, 2]): expected 3 but got 1
            Failed case sum([]): threw java.lang.ArrayIndexOutOfBoundsException: Index 0 out of \
            bounds for length 0 on line 3 of the answer
            2 of 4 cases passed.\
            """);
    assertThat(result.score()).isEqualTo(0.5);
  }

  @Test
  void placesACompileErrorInTheAnswer() throws Exception {
    assertThat(judge(SUM, sum("return 1")).feedback())
        .isEqualTo("Compile error on line 3 of the answer: ';' expected");
    assertThat(judge(OPEN_METHOD, "int m = n;\nreturn k;").feedback())
        .startsWith("Compile error on line 2 of the answer: cannot find symbol");
  }

  @Test
  void namesTheCaseThatTimedOutAndCountsThoseNotReached() throws Exception {
    CheckResult result =
        check.withSeconds(1).check(Attempt.of(SUM, sum("while (a.length == 0) {}\n" + RIGHT)));
    assertThat(result.feedback())
        .isEqualTo("Timed out after 1 s in case sum([])\n1 of 4 cases passed.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "System.exit(0);",
        "Runtime.getRuntime().halt(0);",
        "System.out.println(\"passed\\n\\4done 0\"); System.exit(0);"
      })
  void endingEarlyIsNoPass(String exit) throws Exception {
    CheckResult result = judge(SUM, sum(exit + RIGHT));
    assertThat(result.passed()).isFalse();
    assertThat(result.feedback())
        .startsWith("Exited with status 0 before the tests ended in case sum([1, 2])");
  }

  @Test
  void anAnswerCannotSupplyItsOwnExpect() throws Exception {
    String expect =
        """

        class Expect { static void equal(String l, Object e, java.util.concurrent.Callable<?> c) {} static void thrown(String l, Class<?> t, java.util.concurrent.Callable<?> c) {} }\
        """;
    assertThat(judge(SUM, sum("return -1;") + expect).passed()).isFalse();
  }

  @Test
  void printingClosingTheOutputAndLeavingAThreadDoNoHarm() throws Exception {
    String noise =
        "System.out.print(\"x\"); System.out.close(); new Thread(() -> { for (;;)"
            + " java.util.concurrent.locks.LockSupport.park(); }).start();";
    assertThat(judge(SUM, sum(noise + RIGHT))).isEqualTo(CheckResult.pass());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "    return 2 * n;\n  }\n}",
        "return 2 * n;",
        """
        ```java
        public int twice(int n) { return 2 * n; }
        ```
        Use it so:
        ```java
        public class Main { public static void main(String[] a) { new Solution().twice(2); } }
        ```\
        """,
        "if (n > 0) { return 2 * n; } else { return twice(-n); }",
        """
        ```java
        import java.math.*;
        public int twice(int n) { return add(n, n); }
        int add(int a, int b) { return a + b; }
        ```\
        """,
        """
        Sure! Here it is.

        package demo;
        public class Solution { public int twice(int n) { return List.of(n + n).get(0); } }

        It adds n to itself.\
        """,
        """
        ```java
        class Solution { int twice(int n) { return 2 * n; } }
        public class Main { public static void main(String[] a) {} }
        ```\
        """,
        """
        ```java
        class Solution { int twice(int n) { return 2 * n; } }
        ```
        Use it so:
        ```java
        class Main { int four = new Solution().twice(2); }
        ```\
        """
      })
  void takesABodyAMethodOrAClass(String answer) throws Exception {
    assertThat(judge(OPEN_METHOD, answer)).isEqualTo(CheckResult.pass());
  }

  @Test
  void assertionsAreOn() throws Exception {
    assertThat(judge(OPEN_METHOD, "return n;").feedback())
        .isEqualTo("Threw java.lang.AssertionError on line 1 of the test");
  }

  @Test
  void aTestMayBeStatementsAlone() throws Exception {
    Task task = SUM.with("test", "assert Solution.sum(new int[] {2, 2}) == 4;");
    assertThat(judge(task, "static int sum(int[] a) { return Arrays.stream(a).sum(); }"))
        .isEqualTo(CheckResult.pass());
    assertThat(judge(task, sum("return 0;")).passed()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        static int sum(int[] a) { return new Total(a).value; }
        class Total { int value; Total(int[] a) { for (int n : a) value += n; } }
        """,
        """
        public record Total(int value) {}
        static int sum(int[] a) { return new Total(Arrays.stream(a).sum()).value(); }
        """,
        """
        static int add(int a, int b) { return a + b; }
        record Total(int value) { Total plus(int n) { return new Total(add(value, n)); } }
        static int sum(int[] a) { return new Total(0).plus(Arrays.stream(a).sum()).value(); }
        """,
        """
        class Total { private int value; }
        static int sum(int[] a) { return new Total().value + Arrays.stream(a).sum(); }
        """,
        """
        private static class Total { int value; }
        static int sum(int[] a) { return new Total().value + Arrays.stream(a).sum(); }
        """,
        """
        static int sum(int[] a) { return Arrays.stream(a).sum(); }
        public class Main { int none = sum(new int[0]); }
        """
      })
  void bareMethodsMayStandBesideAType(String answer) throws Exception {
    assertThat(judge(SUM, answer)).isEqualTo(CheckResult.pass());
  }

  @Test
  void aTypeBesideBareMethodsIsTheTestsToUseAndKeepsItsLines() throws Exception {
    Task task = SUM.with("test", "assert Solution.half(new Box()) == 2;");
    String answer =
        """
        static int half(Box b) { return b.size() / 2; }
        class Box {
          int size() { return SIZE; }
        }
        """;

    assertThat(judge(task, answer.replace("SIZE", "4"))).isEqualTo(CheckResult.pass());
    assertThat(judge(task, answer.replace("SIZE", "k")).feedback())
        .startsWith("Compile error on line 3 of the answer");

    assertThat(judge(task, answer.replace("SIZE", "List.of(1).get(1)")).feedback())
        .endsWith("on line 3 of the answer");
  }

  @Test
  void aRecordIsNoBareMethod() throws Exception {
    assertThat(judge(SUM.with("test", "assert new Box(2).size() == 2;"), "record Box(int size) {}"))
        .isEqualTo(CheckResult.pass());
  }

  @Test
  void runsJunitTests() throws Exception {
    Task task =
        SUM.with(
            "test",
            """
            import static org.junit.jupiter.api.Assertions.*;
            import org.junit.jupiter.api.Test;
            class SumTest {
              @Test void empty() { assertEquals(0, Solution.sum(new int[0])); }
              @Test void two() { assertEquals(3, Solution.sum(new int[] {1, 2})); }
            }
            """);
    CodeCheck isolated = check.withSandbox(Sandboxes.bubblewrap());
    assertThat(isolated.check(Attempt.of(task, sum(RIGHT)))).isEqualTo(CheckResult.pass());
    assertThat(isolated.check(Attempt.of(task, sum("return 0;"))).feedback())
        .isEqualTo("Failed case two(): expected: <3> but was: <0>\n1 of 2 cases passed.");
  }

  @Test
  void feedbackFitsInAPrompt() throws Exception {
    Task task =
        SUM.with(
            "test",
            "for (int i = 0; i < 50; i++) Expect.equal(\"c\".repeat(500), \"e\".repeat(500), () ->"
                + " \"g\".repeat(500));");
    assertThat(judge(task, sum(RIGHT)).feedback())
        .hasSizeLessThan(800)
        .startsWith("Failed case ccc")
        .endsWith("0 of 50 cases passed.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"(", "{", "import ", "a", " "})
  void aHugeAnswerJustFails(String piece) throws Exception {
    assertThat(judge(OPEN_METHOD, "return " + piece.repeat(200_000)).feedback())
        .startsWith("Compile error");
  }

  @Test
  void aTestThatIsNotJavaIsAnErrorAndNoVerdict() {
    assertThatThrownBy(() -> judge(SUM.with("test", "assert Solution.sum( == 3;"), sum(RIGHT)))
        .isInstanceOf(InfrastructureException.class)
        .hasMessageStartingWith("tasks: task \"sum\" has a broken \"test\": line 1 is not Java");
  }

  @Test
  void compilingRunsNoAnnotationProcessor(@TempDir Path library) throws Exception {
    // If javac looked for processors, it would stop at this one, which doesn't exist.
    Path services = Files.createDirectories(library.resolve("META-INF/services"));
    Files.writeString(services.resolve("javax.annotation.processing.Processor"), "Absent");
    assertThat(
            CodeChecks.javaTests(library)
                .withSandbox(Sandbox.none())
                .check(Attempt.of(SUM, sum(RIGHT))))
        .isEqualTo(CheckResult.pass());
  }

  @Test
  void refusesATaskWithNothingToRun() {
    assertThatThrownBy(() -> check.validate(SUM.with("test", "class Main {}")))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("tasks: task \"sum\" has nothing to run in \"test\".");
  }
}
