package dev.retake.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RehearsalTest {
  /** The trials are those of an unchanged agent in the calibration table of docs/gate.md. */
  @ParameterizedTest
  @CsvSource({
    "50, 0.116, 168",
    "50, 0.167, 232",
    "50, 0.049, 98",
    "50, 0, 50",
    "20, 0.116, 144",
    "200, 0.116, 302"
  })
  void comesCloseToTheCalibration(int tasks, double noise, long trials) {
    assertThat(Rehearsal.meanTrials(Criteria.DEFAULT, tasks, noise))
        .isCloseTo(trials, withinPercentage(3));
  }
}
