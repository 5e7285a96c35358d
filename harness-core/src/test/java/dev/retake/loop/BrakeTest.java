package dev.retake.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.cost.Spend;
import dev.retake.cost.Tokens;
import dev.retake.cost.Usage;
import dev.retake.trial.Budget;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BrakeTest {
  private static final Spend CALL = new Spend(1, Tokens.of(10, 0), BigDecimal.ONE);
  private static final Spend UNKNOWN = Spend.of(Usage.UNKNOWN);

  private final List<String> warnings = new ArrayList<>();

  private Brake brake(Budget budget, Spend alreadySpent) {
    return new Brake(budget, alreadySpent, warnings::add);
  }

  @Test
  void stoppedRunBeginsNoCallButStillChecksWhatItPaidFor() {
    Brake brake = brake(Budget.NONE, Spend.NONE);
    brake.stop("first");
    brake.stop("second");

    assertThat(brake.admit(true)).isFalse();
    assertThat(brake.admit(false)).isTrue();
    assertThat(brake.reason()).contains("first");
    assertThat(brake.outOfBudget()).isFalse();
  }

  @Test
  void cancelledRunBeginsNoCheckEither() {
    Brake brake = brake(Budget.NONE, Spend.NONE);
    brake.cancel();

    assertThat(brake.admit(false)).isFalse();
    assertThat(brake.reason()).contains("it was interrupted");
  }

  @Test
  void warnsOnceAtFourFifthsOfTheBudget() {
    Brake brake = brake(Budget.NONE.withTokens(100), new Spend(6, Tokens.of(60, 0), null));
    brake.charge(CALL);
    assertThat(warnings).isEmpty();

    IntStream.range(0, 3).forEach(call -> brake.charge(CALL));

    assertThat(warnings).containsExactly("80% of the run's budget of 100 tokens is used.");
  }

  @Test
  void whatIsLeftShrinksByEachChargeUntilTheRunStops() {
    Brake brake = brake(Budget.NONE.withCalls(3).withSeconds(3_600), CALL);
    brake.charge(CALL);

    assertThat(brake.left().orElseThrow().calls()).isEqualTo(1);
    assertThat(brake.left().orElseThrow().seconds()).isBetween(3_000.0, 3_600.0);

    brake.charge(CALL);

    assertThat(brake.left()).isEmpty();
    assertThat(brake.outOfBudget()).isTrue();
  }

  @Test
  void unknownUsageStopsTheRunAndSaysWhereItLies() {
    Brake now = brake(Budget.NONE.withTokens(100), Spend.NONE);
    now.charge(UNKNOWN);
    Brake earlier = brake(Budget.NONE.withTokens(100), UNKNOWN);

    assertThat(now.admit(true)).isFalse();
    assertThat(now.reason().orElseThrow()).startsWith("a call's usage or price is unknown");
    assertThat(earlier.admit(true)).isFalse();
    assertThat(earlier.reason().orElseThrow()).startsWith("calls that its folder already holds");
    assertThat(warnings).isEmpty();
  }
}
