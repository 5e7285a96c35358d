package dev.retake.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Description;
import dev.retake.agent.InfrastructureException;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.task.Task;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChecksTest {
  private static final Attempt ATTEMPT = Attempt.of(Task.of("t", "q", "4"), "It is 4.001");
  private static final Check PASS = attempt -> CheckResult.pass();
  private static final Check ASSERTS =
      attempt -> {
        throw new AssertionError("too long");
      };
  private static final Check BROKEN =
      attempt -> {
        throw new IOException("down");
      };

  @TempDir Path folder;

  private Check read(String yaml) throws IOException {
    Fields experiment = Fields.read(Files.writeString(folder.resolve("e.yaml"), yaml));
    return Checks.from(experiment.section("check", "type"), experiment);
  }

  @Test
  void combinesVerdictsScoresAndFeedback() throws Exception {
    assertThat(Checks.allOf(PASS, ASSERTS).check(ATTEMPT))
        .isEqualTo(CheckResult.fail("too long").withScore(0.5));
    assertThat(Checks.anyOf(ASSERTS, PASS, BROKEN).check(ATTEMPT).passed()).isTrue();
    assertThat(Checks.anyOf(ASSERTS, Checks.exact()).check(ATTEMPT).passed()).isFalse();
    Weighted[] parts = {
      new Weighted(PASS, 0.1), new Weighted(PASS, 0.7), new Weighted(ASSERTS, 0.2)
    };
    assertThat(Checks.weighted(0.8, parts).check(ATTEMPT).passed()).isTrue();
    assertThat(Checks.weighted(0.81, parts).check(ATTEMPT).passed()).isFalse();
  }

  @Test
  void aBrokenPartIsAnErrorOfTheWhole() {
    assertThatThrownBy(() -> Checks.allOf(PASS, BROKEN).check(ATTEMPT)).hasMessage("down");
  }

  @Test
  void aCombinedCheckAnswersForItsParts() {
    Check check = Checks.allOf(Checks.exact().field("gold"), Checks.number());
    assertThat(check.fields()).containsExactlyInAnyOrder("gold", "expected");
    assertThat(check.mayQuoteKey()).isFalse();
    assertThat(Checks.anyOf(check, PASS).mayQuoteKey()).isTrue();
    assertThat(Description.of(check).settings()).containsEntry("checks.0.field", "gold");
    assertThatThrownBy(() -> check.validate(ATTEMPT.task()))
        .hasMessageContaining("no \"gold\" field");
  }

  @Test
  void readsNestedChecksFromAnExperiment() throws Exception {
    Files.writeString(folder.resolve("s.json"), "{\"type\":\"object\"}");
    Check check =
        read(
            """
            check:
              type: weighted
              threshold: 0.75
              checks:
                - {type: number, tolerance: 0.01, weight: 3}
                - {type: any-of, checks: [exact, json, {type: json-schema, schema: s.json}]}
            """);
    assertThat(check.check(ATTEMPT)).isEqualTo(CheckResult.pass().withScore(0.75));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          exakt | unknown check.type "exakt". Did you mean "exact"?
          {type: number, tolerence: 1} | unknown key "check.tolerence". Did you mean "tolerance"?
          {type: number, tolerance: -1} | tolerance must not be negative, but was -1.
          {type: regex, pattern: "("} | the pattern is not a regular expression
          all-of | at least one check is needed.
          {type: weighted, threshold: 80, checks: [exact]} | threshold must be above 0 and at most 1
          tool-rules | tool-rules needs allowed
          {type: judge, command: [x], votes: 2} | votes must be an odd number
          {type: judge, command: [x], rubric: faithful} | unknown check.rubric "faithful". Did you mean "faithfulness"?
          {type: reviews, file: none.csv} | there is no file
          """)
  void aMistakenCheckIsRefusedAtItsLine(String check, String message) {
    assertThatThrownBy(() -> read("tasks: t\ncheck: " + check))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("e.yaml:2: " + message);
  }

  @Test
  void reviewsGiveVerdictsAndAnUnreviewedAnswerIsAnError() throws Exception {
    Files.writeString(
        folder.resolve("r.csv"),
"""
Task;Answer;Passed;Feedback;Correction
t;Rome;fail;Say paris, the capital.;Paris
t;;no;;
""");
    Check check = read("check: {type: reviews, file: r.csv}");
    assertThat(check.check(Attempt.of(ATTEMPT.task(), "Rome\n")))
        .isEqualTo(CheckResult.fail("Say [hidden], the capital."));
    assertThat(check.check(Attempt.of(ATTEMPT.task(), "Paris")).passed()).isTrue();
    assertThat(check.check(Attempt.of(ATTEMPT.task(), "")).passed()).isFalse();
    assertThatThrownBy(() -> check.check(Attempt.of(ATTEMPT.task(), "Oslo")))
        .isInstanceOf(InfrastructureException.class)
        .hasMessage(
            "r.csv has no verdict on this answer to task \"t\": \"Oslo\". Add one, and run again.");
  }

  @Test
  void oppositeReviewsOfOneAnswerAreRefused() throws IOException {
    Path file =
        Files.writeString(folder.resolve("r.csv"), "task,answer,passed\nt,a,true\nt,a,false");
    assertThatThrownBy(() -> Checks.reviews(file))
        .hasMessageContaining("r.csv:3: this answer has the opposite verdict");
  }
}
