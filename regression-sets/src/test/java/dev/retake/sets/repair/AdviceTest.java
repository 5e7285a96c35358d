package dev.retake.sets.repair;

import static dev.retake.sets.repair.EditKind.COMPARISON;
import static dev.retake.sets.repair.EditKind.LOOP_BOUND;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class AdviceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          Be careful.                                                      | 1   | 1
          - Check loop bounds for an off-by-one first.                     | 9   | 1
          Look at comparisons in if statements.                            | 1   | 5
          Check loop bounds first. Then check loop bounds.                 | 13  | 1
          Never change comparison operators.                               | 1   | 0
          Check comparisons first. Don't change comparisons.               | 1   | 0
          Avoid loop bounds.                                               | 0.2 | 1
          Change only loop bounds.                                         | 5   | 0
          Check loop bounds, not comparisons.                              | 5   | 0
          Never change comparisons, check loop bounds first.               | 9   | 0
          When the code has a loop, check comparisons.                     | 1   | 5
          Check loop bounds if the code has a loop and an array.           | 5   | 1
          When the code has no loop, check comparisons.                    | 1   | 1
          When the code has a string, check comparisons.                   | 1   | 1
          When the code has a string or an array, check comparisons.       | 1   | 5
          If an index is out of bounds, check loop bounds.                 | 5   | 1
          If the code times out, check loop bounds.                        | 1   | 1
          If the moon is full, check loop bounds.                          | 1   | 1
          """)
  void weighsTheKindsThatASentenceNames(String text, double loopBound, double comparison) {
    assertThat(advice(text).weightOf(LOOP_BOUND)).isEqualTo(loopBound);
    assertThat(advice(text).weightOf(COMPARISON)).isEqualTo(comparison);
  }

  @Test
  void readsWrappedBulletsWithoutFullStops() {
    Advice advice = advice("- Never change\r\n  comparison operators\r\n- Check loop bounds\r\n");

    assertThat(advice.weightOf(COMPARISON)).isZero();
    assertThat(advice.weightOf(LOOP_BOUND)).isEqualTo(5);
  }

  @ParameterizedTest
  @EnumSource
  void eachPhraseNamesItsOwnKindAlone(EditKind kind) {
    Advice advice = advice("Check " + kind.phrase() + " first.");

    assertThat(EditKind.values()).filteredOn(k -> advice.weightOf(k) != 1).containsExactly(kind);
  }

  @ParameterizedTest
  @EnumSource
  void eachRootCauseWorksAsACondition(FailureKind kind) {
    assertThat(FailureKind.values())
        .filteredOn(s -> s.isNamedIn(kind.phrase()))
        .containsExactly(kind);
  }

  private static Advice advice(String text) {
    return new Advice(
        text, new Situation(Code.in(Requests.INPUT), Failure.in(Requests.OUT_OF_BOUNDS)));
  }
}
