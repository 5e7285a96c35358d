package dev.retake.gate;

import dev.retake.trial.Trial;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** What some trials took in all. One unknown cost makes the sum unknown (null). */
record Effort(long trials, long rounds, long latencyMs, @Nullable BigDecimal costUsd) {
  static final Effort NONE = new Effort(0, 0, 0, BigDecimal.ZERO);

  static Effort of(Trial trial) {
    return new Effort(1, trial.rounds().size(), trial.latencyMs(), trial.spend().costUsd());
  }

  Effort plus(Effort other) {
    return new Effort(
        trials + other.trials,
        rounds + other.rounds,
        latencyMs + other.latencyMs,
        costUsd == null || other.costUsd == null ? null : costUsd.add(other.costUsd));
  }
}
