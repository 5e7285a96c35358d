package dev.retake.sets.repair;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.History;
import dev.retake.agent.Reflection;
import dev.retake.agent.Request;
import dev.retake.cost.Usage;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RepairReflectorTest {
  @Test
  void givesTheEvidenceAGeneralFixAndTheEditToUndoForOneFreeCall() {
    String answer = Code.in(Requests.INPUT).fenced().replace("total = 0", "total = 1");
    Request request = Requests.of(new History(answer, Requests.OUT_OF_BOUNDS, List.of(), ""));

    assertThat(new RepairReflector().reflect(request))
        .isEqualTo(
            new Reflection(
                "It fails because an index is out of bounds. " + Requests.OUT_OF_BOUNDS,
                "Check loop bounds first. Then check indexes and offsets.",
                "Keep the original code: changing line 3 to `int total = 1;` did not repair it."));
    assertThat(request.step().usage()).containsExactly(Usage.FREE);
  }

  @Test
  void inventsNoCauseForFeedbackThatItCannotRead() {
    Request request = Requests.of(new History(Requests.INPUT, "Wrong.", List.of(), ""));

    assertThat(new RepairReflector().reflect(request))
        .isEqualTo(
            new Reflection(
                "The feedback names no failing case.",
                "Try a different edit.",
                "Keep the rest of the original code."));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          COMPILE_ERROR | Compile error on line 4 of the answer: missing return statement
          TIMEOUT       | Timed out after 1 s in case f([3])
          EMPTY_INPUT   | Failed case f([]): threw java.lang.ArrayIndexOutOfBoundsException: 0
          OUT_OF_BOUNDS | Failed case f("a"): threw java.lang.StringIndexOutOfBoundsException: 1
          NULL          | Failed case f(null): threw java.lang.NullPointerException
          ZERO_DIVISOR  | Failed case f(0): threw java.lang.ArithmeticException: / by zero
          EXCEPTION     | Failed case f(1): threw java.util.NoSuchElementException
          WRONG_BOOLEAN | Failed case f(1): expected true but got false
          OVERFLOW      | Failed case f(30): expected 2592000000 but got -1702967296
          LOST_FRACTION | Failed case f(3): expected 1.5 but got 1.0
          OFF_BY_ONE    | Failed case f(3): expected 3 but got 4
          WRONG_NUMBER  | Failed case f(3): expected 3 but got 9
          WRONG_ORDER   | Failed case f(3): expected [1, 2] but got [2, 1]
          WRONG_LENGTH  | Failed case f(3): expected [1, 2] but got [1]
          WRONG_CONTENT | Failed case f(3): expected "ab" but got "ac"
          """)
  void tellsSymptomsApart(FailureKind kind, String line) {
    assertThat(Failure.in(line + "\n3 of 4 cases passed."))
        .containsExactly(new Failure(line, kind));
  }
}
