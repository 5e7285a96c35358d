package dev.retake.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.input.Fields;
import dev.retake.input.Rows;
import dev.retake.input.Source;
import dev.retake.task.Task;
import dev.retake.task.TaskFormat;
import dev.retake.task.Tasks;
import dev.retake.testing.Needs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberCheckTest {
  private static boolean passes(Check check, Object expected, String answer) throws Exception {
    return check.check(Attempt.of(Task.of("t", "How many?", expected), answer)).passed();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1000 | It is 1,000. | true
          1000 | It is 1.000. | false
          1 | It is 1,000. | false
          1,000 | 1000.00 | true
          1000 | 1 000 | true
          1000 | $\\boxed{1{,}000}$ | true
          100000 | 1,00,000 | true
          5 | 1,5 | false
          15 | 1,5 | false
          -5 | It is -5. | true
          5 | It is \u22125. | false
          -5 | a loss: -$5 | true
          -5 | $-5 | true
          5 | 10 - 5 | true
          -5 | 10-5 | false
          -19 | COVID-19 | false
          -15 | on 2024-01-15 | false
          15 | on 2024-01-15 | false
          18 | It cost 18 on 2024-01-15 at 10:30. | true
          0.5 | 1/2 | true
          2 | 1/2 | false
          0.5 | \\frac{1}{2} | true
          0.5 | .5 | true
          0 | 1/0 | false
          1500 | 1.5e3 | true
          3 | 10^3 | false
          12 | 12 m^2 of H2O | true
          25% | 25 % | true
          18 | The answer is $18, from 9 eggs at 2 each. | true
          18 | **Answer:** 18 (9 times 2) | true
          7 | The answer is 3 + 4 = 7 | true
          5 | The answer is not 5; it is 7. | false
          5 | The answer is 5. Wait, I erred: the answer is actually 7. | false
          5 | The answer is 5 or 7. | false
          7 | The answer is 5 or 7. | false
          5 | It is **5** or 7. | false
          5 | The answer is **5** or **7**. | false
          7 | It is **5** or **7**. | false
          5 | five | false
          10000 | \\boxed{10,\\!000} | true
          64 | Therefore, he pays **$64** for the 16 glasses. | true
          16 | **Answer:** He pays **\\$64** for the 16 glasses. | false
          18 | She sells **9 eggs**, so 9 * 2 = 18. | true
          18 | **Day 3:** she makes 18. | true
          2 | The answer is 2 1/2 | false
          2.5 | \\boxed{2\\frac{1}{2}} | true
          -2.5 | It is -2 1/2. | true
          2 | \\boxed{2\\sqrt{3}} | false
          3 | \\boxed{2\\sqrt{3}} | false
          5 | The answer is 5\\pi | false
          3 | \\boxed{3 \\times 10^5} | false
          """)
  void readsTheNumberThatAnAnswerConcludesWith(String expected, String answer, boolean right)
      throws Exception {
    assertThat(passes(Checks.number(), expected, answer)).isEqualTo(right);
  }

  @Test
  void aNumberedHeadingIsNoAnswer() throws Exception {
    String reply = "#### 1. Eggs left\n16 - 7 = 9\n\n#### 2. Money made\n9 * 2 = 18";
    assertThat(passes(Checks.number(), 18, reply)).isTrue();
    assertThat(passes(Checks.number(), 2, reply)).isFalse();
  }

  @Test
  void toleranceIsExactAndInclusive() throws Exception {
    assertThat(passes(Checks.number().tolerance(0.01), "3.14", "3.15")).isTrue();
    assertThat(passes(Checks.number().tolerance(0.01), "3.14", "3.151")).isFalse();
    assertThat(passes(Checks.number(), "9007199254740993", "9007199254740992")).isFalse();
  }

  @Test
  void aDecimalCommaMustBeAskedFor() throws Exception {
    assertThat(passes(Checks.number().decimalComma(), "1234,5", "1.234,50")).isTrue();
    assertThat(passes(Checks.number().decimalComma(), 1.5, "1,5")).isTrue();
    assertThatThrownBy(() -> Checks.number().validate(Task.of("t", "q", "1,5")))
        .hasMessageContaining("set decimalComma");
  }

  @Test
  void aFilesDecimalCommaIsNotAppliedTwice(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("t.csv"), "input;expected\nPi?;3,142");
    Task task = Tasks.read(file, TaskFormat.USUAL.decimalComma(true)).iterator().next();
    assertThat(Checks.number().decimalComma().check(Attempt.of(task, "3,142")).passed()).isTrue();
    assertThat(Checks.number().check(Attempt.of(task, "3.142")).passed()).isTrue();
  }

  @Test
  void aHugeAnswerFailsWithoutCrashing() throws Exception {
    assertThat(passes(Checks.number(), "1", "1,".repeat(200_000) + "1")).isFalse();
    assertThat(passes(Checks.number(), "1", "1e999999999")).isFalse();
  }

  @Test
  void agreesWithEveryGsm8kLabel() throws Exception {
    List<Fields> runs = new ArrayList<>();
    Rows.forEach(Source.of(Needs.shared("data/runs/gsm8k-model-solutions-1-400.jsonl")), runs::add);
    List<Task> tasks =
        Tasks.read(Needs.shared("data/tasks/gsm8k-test-1-400.jsonl")).stream().toList();
    List<Integer> solved = new ArrayList<>();
    for (String system :
        List.of("6b_finetuning", "6b_verification", "175b_finetuning", "175b_verification")) {
      int count = 0;
      for (int i = 0; i < tasks.size(); i++) {
        Fields run = runs.get(i).section(system);
        boolean passed =
            Checks.number().check(Attempt.of(tasks.get(i), run.text("solution"))).passed();
        assertThat(passed).as("%s, task %d", system, i + 1).isEqualTo(run.flag("is_correct"));
        count += passed ? 1 : 0;
      }
      solved.add(count);
    }
    assertThat(solved).containsExactly(89, 156, 146, 224);
  }
}
