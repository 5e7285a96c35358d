package dev.retake.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Request;
import dev.retake.task.Task;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextChecksTest {
  private static CheckResult run(Check check, Object expected, String answer) throws Exception {
    return check.check(Attempt.of(Task.of("t", "Question?", expected), answer));
  }

  @Test
  void exactIgnoresOnlyLineEndingsOuterSpaceAndComposition() throws Exception {
    assertThat(run(Checks.exact(), "caf\u00e9\nb", " cafe\u0301\r\nb\n").passed()).isTrue();
    assertThat(run(Checks.exact(), "Paris", "paris").passed()).isFalse();
    assertThat(run(Checks.exact().ignoreCase(), "Paris", "paris").passed()).isTrue();
    assertThat(run(Checks.exact().anyOf(), "[\"a\", \"b\"]", "b").passed()).isTrue();
    assertThat(run(Checks.exact().anyOf(), List.of("a", "b"), "b").passed()).isTrue();
    assertThatThrownBy(() -> run(Checks.exact(), List.of(1, 2), "1"))
        .hasMessageContaining("json check, or anyOf");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          correct | It is incorrect. | false
          no | I do not know | false
          Paris | (Paris) | true
          5 | 15 or 51 or 5.5 or 0.5 or -5 or 5,000 | false
          5 | It weighs 5kg. | true
          $25 | You get $25.00. | true
          $25 | You get $25.01. | false
          1.5 | 1.50 | true
          a.b | axb | false
          \u6771\u4eac | \u9996\u90fd\u306f\u6771\u4eac\u3067\u3059 | true
          """)
  void containsFindsWholeWordsAndNumbers(String expected, String answer, boolean passes)
      throws Exception {
    assertThat(run(Checks.contains(), expected, answer).passed()).isEqualTo(passes);
  }

  @Test
  void containsNeedsAllOfAListAndRefusesEmptyText() throws Exception {
    CheckResult half = run(Checks.contains(), List.of("red", "blue"), "red");
    assertThat(half.passed()).isFalse();
    assertThat(half.score()).isEqualTo(0.5);
    assertThat(run(Checks.contains().insideWords(), "refund", "refunded").passed()).isTrue();
    assertThatThrownBy(() -> Checks.contains().validate(Task.of("t", "q", " ")))
        .hasMessageContaining("which every answer contains");
    assertThatThrownBy(() -> Checks.contains().validate(Task.of("t", "q").with("gold", 1)))
        .hasMessageContainingAll("has no \"expected\" field", "it has [gold]");
  }

  @Test
  void regexRefusesPatternsThatAreBrokenOrMatchAnything() throws Exception {
    assertThat(run(Checks.regex(), "^\\d{3}$", "123\n").passed()).isTrue();
    assertThat(run(Checks.regex("^\\d*$"), "", "12a").passed()).isFalse();
    assertThatThrownBy(() -> run(Checks.regex(), "(", ""))
        .hasMessageContaining("not a regular expression");
    assertThatThrownBy(() -> run(Checks.regex(), "\\d*", ""))
        .hasMessageContaining("found in any text");
  }

  @Test
  void aRunawayPatternIsAnErrorAndNotAHang() {
    assertThatThrownBy(() -> run(Checks.regex("(.*a){25}b"), "", "a".repeat(60)))
        .hasMessageContaining("backtracks too much");
  }

  @Test
  void repeatingInstructionsOrAFollowUpEarnsNothing() throws Exception {
    Task task = Task.of("t", "Grade this essay.", "pass");
    Request request =
        Request.of("Grade this essay. You did not pass.").withInstructions("Say pass or fail.");
    String echo = request.instructions() + "\n" + request.prompt();
    assertThat(Checks.contains().check(Attempt.of(task, echo).answering(request)).passed())
        .isFalse();
    assertThat(
            Checks.contains().check(Attempt.of(task, echo + " pass").answering(request)).passed())
        .isTrue();
  }

  @Test
  void anAgentThatEchoesItsPromptAndFeedbackNeverPasses() throws Exception {
    Task task = Task.of("t", "Which is larger, 3 or 7? The answer is 7, or it is not.", "7");
    for (Check check :
        List.of(
            Checks.exact(),
            Checks.contains(),
            Checks.regex(),
            Checks.number(),
            Checks.json(),
            Checks.jsonSchema("{\"const\":7}"))) {
      String answer = task.input();
      for (int round = 0; round < 3; round++) {
        CheckResult result = check.check(Attempt.of(task, answer));
        assertThat(result.score()).isZero();
        assertThat(result.feedback()).isNotBlank().doesNotContain("7");
        answer = task.input() + "\n" + answer + "\n" + result.feedback();
      }
      assertThat(check.check(Attempt.of(task, "7")).passed()).isTrue();
    }
    assertThat(Checks.contains().check(Attempt.of(task, task.input() + " 7")).passed()).isTrue();
  }
}
