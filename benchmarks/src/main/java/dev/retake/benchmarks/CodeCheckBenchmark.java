package dev.retake.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.retake.check.Attempt;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.check.code.CodeChecks;
import dev.retake.sandbox.Sandbox;
import dev.retake.sandbox.Scratch;
import dev.retake.task.Task;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Times each code check, isolated, against one unisolated process for each answer.
 *
 * <p>The two take turns, so a change in the machine's load falls on both. A turn of the check is
 * many answers back to back, so starting the next sandbox ahead of time can't hide its cost.
 */
public final class CodeCheckBenchmark {
  private static final int WARM_UP_TURNS = 3;
  private static final int TURNS = 15;
  private static final int BASELINES_A_TURN = 3;
  private static final int CHECKS_A_TURN = 40;

  private static final String PYTHON_ANSWER =
      """
      def gaps(numbers):
          ordered = sorted(numbers)
          return [b - a + 0 * %d for a, b in zip(ordered, ordered[1:])]
      """;
  private static final String PYTHON_TEST =
      """
      from solution import gaps

      def test_gaps():
          assert gaps([]) == []
          assert gaps([4]) == []
          assert gaps([1, 2]) == [1]
          assert gaps([9, 1, 4]) == [3, 5]
          assert gaps([2, 2, 2]) == [0, 0]
      """;
  private static final String JAVA_ANSWER =
      """
      import java.util.*;

      class Solution {
        static List<Integer> gaps(int... numbers) {
          Arrays.sort(numbers);
          List<Integer> gaps = new ArrayList<>();
          for (int i = 1; i < numbers.length; i++) gaps.add(numbers[i] - numbers[i - 1] + 0 * %d);
          return gaps;
        }
      }
      """;
  private static final String JAVA_TEST =
      """
      class Main {
        public static void main(String[] args) {
          assert Solution.gaps().isEmpty();
          assert Solution.gaps(4).isEmpty();
          assert Solution.gaps(1, 2).equals(List.of(1));
          assert Solution.gaps(9, 1, 4).equals(List.of(3, 5));
          assert Solution.gaps(2, 2, 2).equals(List.of(0, 0));
        }
      }
      """;

  /** Judges one right answer. Each is different, so that nothing can be remembered. */
  private interface Way {
    void judge(int serial) throws Exception;
  }

  private static int serial;

  private CodeCheckBenchmark() {}

  /** Takes the path of a Python that has pytest; /usr/bin/python3 by default. */
  public static void main(String[] args) throws Exception {
    String python = args.length > 0 ? args[0] : "/usr/bin/python3";
    Path jdk = Path.of(System.getProperty("java.home"), "bin");
    Way pytest =
        n -> {
          try (Scratch folder = Scratch.create()) {
            folder.write("solution.py", PYTHON_ANSWER.formatted(n).getBytes(UTF_8));
            folder.write("test_solution.py", PYTHON_TEST.getBytes(UTF_8));
            run(folder, python, "-m", "pytest", "-q");
          }
        };
    Way javac =
        n -> {
          try (Scratch folder = Scratch.create()) {
            folder.write("Main.java", (JAVA_ANSWER.formatted(n) + JAVA_TEST).getBytes(UTF_8));
            run(folder, jdk.resolve("javac").toString(), "Main.java");
            run(folder, jdk.resolve("java").toString(), "-ea", "-cp", ".", "Main");
          }
        };
    System.out.printf(
        "%s, Java %s, %s, %d processors%n",
        Sandbox.available().version(),
        Runtime.version(),
        python,
        Runtime.getRuntime().availableProcessors());
    System.out.printf(
        "%-13s %11s %9s %7s %13s %9s%n",
        "check", "baseline ms", "check ms", "ratio", "ratio's range", "first ms");
    compare("python-tests", pytest, by(CodeChecks.pythonTests(python), PYTHON_ANSWER, PYTHON_TEST));
    compare("pytest", pytest, by(CodeChecks.pytest(python), PYTHON_ANSWER, PYTHON_TEST));
    compare("java-tests", javac, by(CodeChecks.javaTests(), JAVA_ANSWER, JAVA_TEST));
  }

  private static Way by(Check check, String answer, String test) {
    Task task = Task.of("gaps", "List the gaps between sorted numbers.").with("test", test);
    return n -> {
      CheckResult result = check.check(Attempt.of(task, answer.formatted(n)));
      if (!result.passed()) {
        throw new IllegalStateException("A right answer failed: " + result.feedback());
      }
    };
  }

  private static void run(Scratch folder, String... command)
      throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.path().toFile());
    builder.environment().put("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1");
    Process process = builder.redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IllegalStateException("The baseline failed: " + output);
    }
  }

  private static void compare(String name, Way baseline, Way check) throws Exception {
    double first = meanMs(check, 1);
    double[] baselines = new double[TURNS];
    double[] checks = new double[TURNS];
    for (int turn = -WARM_UP_TURNS; turn < TURNS; turn++) {
      baselines[Math.max(turn, 0)] = meanMs(baseline, BASELINES_A_TURN);
      checks[Math.max(turn, 0)] = meanMs(check, CHECKS_A_TURN);
    }
    double[] ratios =
        IntStream.range(0, TURNS).mapToDouble(i -> baselines[i] / checks[i]).sorted().toArray();
    System.out.printf(
        Locale.ROOT,
        "%-13s %11.1f %9.1f %6.1fx %5.1f to %4.1f %9.0f%n",
        name,
        Median.of(baselines),
        Median.of(checks),
        Median.of(ratios),
        ratios[0],
        ratios[TURNS - 1],
        first);
  }

  private static double meanMs(Way way, int times) throws Exception {
    long begin = System.nanoTime();
    for (int i = 0; i < times; i++) {
      way.judge(serial++);
    }
    return (System.nanoTime() - begin) / 1e6 / times;
  }
}
