package dev.retake.report.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Answer;
import dev.retake.agent.Reflection;
import dev.retake.check.Attempt;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.cost.Tokens;
import dev.retake.cost.Usage;
import dev.retake.experiment.Experiment;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import dev.retake.trial.Arm;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each test spoils one part of a sound set-up, whose agent solves every task in round 5. */
class DiagnosisTest {
  private static final String CASE = "Failed case total([3, 4]): expected 7 but got 3";
  private static final Reflection SOUND =
      new Reflection(
          "The loop ends one element early.",
          "Run the index up to the length.",
          "The signature `int total(int[] values)`.");
  @TempDir Path folder;

  private static Answer code(Object version) {
    return Answer.of("int total(int[] values) {\n  return " + version + ";\n}");
  }

  private static Check check(Function<Attempt, CheckResult> failure) {
    return attempt ->
        attempt.answer().contains("return 5") ? CheckResult.pass() : failure.apply(attempt);
  }

  /** With no retry arm to beat, nothing is excused. */
  private static Experiment.Builder sound() {
    return Experiment.builder()
        .tasks(tasks(30))
        .agent(
            request -> {
              request
                  .step()
                  .record(Usage.of("scripted", Tokens.of(request.prompt().length() / 4, 20)));
              return code(request.round());
            })
        .reflector(request -> SOUND)
        .check(check(attempt -> CheckResult.fail(CASE)))
        .arms(Arm.REFLECT);
  }

  private static Tasks tasks(int count) {
    return Tasks.generate(count, i -> Task.of("t" + i, "Repair the loop that sums an array."));
  }

  private static Arm recalling(String lesson) {
    return Arm.REFLECT.withRewrite(
        request ->
            request.withPrompt(
                "<recalled_lessons>\n- " + lesson + "\n</recalled_lessons>\n" + request.prompt()));
  }

  private List<Finding> diagnose(Experiment.Builder experiment) {
    return experiment.build().run(folder).diagnosis();
  }

  private Finding only(Symptom symptom, Experiment.Builder experiment) {
    List<Finding> findings = diagnose(experiment);
    assertThat(findings).extracting(Finding::symptom).containsExactly(symptom);
    return findings.get(0);
  }

  @Test
  void soundAgentShowsNothing() {
    assertThat(
            diagnose(
                sound()
                    .arms(recalling("Check where each loop ends."))
                    .finalCheck(attempt -> CheckResult.pass())))
        .isEmpty();
  }

  @Test
  void soundAgentThatRunsOutOfRoundsShowsNothing() {
    assertThat(
            diagnose(
                sound()
                    .arms(Arm.SINGLE, Arm.RETRY, Arm.FEEDBACK, Arm.REFLECT)
                    .limits(limits -> limits.withRounds(4))))
        .isEmpty();
  }

  @Test
  void thinFeedback() {
    Finding finding =
        only(
            Symptom.THIN_FEEDBACK,
            sound().check(check(attempt -> CheckResult.fail("Wrong answer."))));

    assertThat(finding.evidence())
        .singleElement()
        .asString()
        .startsWith("reflect: 30 of 30 trials")
        .contains("verdict only 30, message 0, failing case 0, structured 0");
    assertThat(finding.setting()).isEqualTo("check");
    assertThat(finding.examples()).hasSize(3);
    assertThat(finding.heuristic()).isTrue();
  }

  @Test
  void thinFeedbackIsNoFaultWhereReflectionPays() {
    assertThat(
            diagnose(
                sound()
                    .arms(Arm.RETRY, Arm.REFLECT)
                    .agent(request -> code(request.history().reflections().size() == 1 ? 5 : 0))
                    .check(check(attempt -> CheckResult.fail("")))))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                              | VERDICT_ONLY
          The final number in the reply is wrong.         | VERDICT_ONLY
          expected: <true> but was: <false>               | VERDICT_ONLY
          答案错误                                         | VERDICT_ONLY
          The refund omits the shipping fee.              | MESSAGE
          expected 7 but got 3                            | FAILING_CASE
          assert add(1, 2) == 3 # Real Execution Output:  | FAILING_CASE
          {"field": "total", "rule": "minimum"}           | STRUCTURED
          """)
  void feedbackIsGraded(String feedback, FeedbackGrade grade) {
    assertThat(FeedbackGrade.of(feedback)).isEqualTo(grade);
  }

  @Test
  void vagueReflections() {
    only(
        Symptom.VAGUE_REFLECTIONS,
        sound()
            .reflector(
                request ->
                    new Reflection("I made a mistake.", "Be more careful and try again.", "")));
  }

  @Test
  void reflectionsThatRestateTheError() {
    only(
        Symptom.VAGUE_REFLECTIONS,
        sound()
            .reflector(
                request ->
                    new Reflection(
                        request.history().feedback(), "Make sure that total gives 7.", "")));
  }

  @Test
  void fixesNotApplied() {
    only(Symptom.FIX_NOT_APPLIED, sound().agent(request -> code(0)));
  }

  @Test
  void keptPartsRewritten() {
    only(
        Symptom.KEPT_PARTS_REWRITTEN,
        sound()
            .agent(
                request ->
                    request.round() == 1
                        ? code(1)
                        : Answer.of("long sum() { return 0" + request.round() + "; }"))
            .limits(limits -> limits.withRounds(2)));
  }

  @Test
  void unrelatedLessons() {
    only(
        Symptom.UNRELATED_LESSONS,
        sound().arms(recalling("Quote refunds in the customer's currency.")));
  }

  @Test
  void stoppedWhileImprovingNamesTheLimit() {
    Finding finding =
        only(
            Symptom.STOPPED_IMPROVING,
            sound()
                .check(
                    check(
                        attempt -> CheckResult.fail(CASE).withScore(attempt.step().round() / 5.0)))
                .limits(limits -> limits.withCalls(5)));

    assertThat(finding.setting()).isEqualTo("limits.calls");
  }

  @Test
  void swingingAnswers() {
    only(Symptom.SWINGING_ANSWERS, sound().agent(request -> code(request.round() % 2)));
  }

  @Test
  void promptsThatGrow() {
    only(
        Symptom.GROWING_PROMPTS,
        sound()
            .arms(
                Arm.REFLECT.withFollowUp(
                    request ->
                        request.withPrompt(
                            request.prompt() + "Earlier turn. ".repeat(40 * request.round())))));
  }

  @Test
  void agentThatKeepsItsOwnHistory() {
    only(
        Symptom.GROWING_PROMPTS,
        sound()
            .agent(
                request -> {
                  request
                      .step()
                      .record(Usage.of("scripted", Tokens.of(500L * request.round(), 20)));
                  return code(request.round());
                }));
  }

  @Test
  void answersThatFailOnlyTheFinalCheck() {
    Finding finding =
        only(
            Symptom.FAILS_FINAL_CHECK,
            sound()
                .finalCheck(
                    attempt ->
                        attempt.task().id().equals("t7")
                            ? CheckResult.fail("")
                            : CheckResult.pass()));

    assertThat(finding.examples()).extracting(trial -> trial.id().task()).containsExactly("t7");
    assertThat(finding.heuristic()).isFalse();
  }

  @Test
  void smallSet() {
    only(Symptom.SMALL_SET, sound().tasks(tasks(29)));
  }

  @Test
  void failuresThatDifferOnlyInTheirValuesShareARootCause() {
    var causes = new RootCauses();
    sound()
        .arms(Arm.SINGLE)
        .check(
            attempt -> {
              int i = Integer.parseInt(attempt.task().id().substring(1));
              return CheckResult.fail(
                  i < 20
                      ? "Failed case f"
                          + i
                          + "(["
                          + i
                          + "], \"x\"): expected "
                          + i
                          + " but got -1\nMore."
                      : "Timed out after " + i + " s. See the log.");
            })
        .build()
        .run(folder)
        .forEachTrial(causes::add);

    assertThat(causes.groups())
        .extracting(group -> group.total() + " " + group.cause())
        .containsExactly(
            "20 Failed case …: expected … but got …", "10 Timed out after … s. See the log.");
  }
}
