package dev.retake.evolve.internal.guard;

import dev.retake.evolve.Action;
import dev.retake.evolve.Decision;
import dev.retake.evolve.internal.config.Policy;
import dev.retake.report.Figures;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Guard 6: promotions are few and far apart. One that was rolled back still counts. */
public final class RateGuard {
  private RateGuard() {}

  public static Optional<String> refusal(State state) {
    Policy policy = state.policy();
    List<Instant> times =
        state.lineage().all(Action.PROMOTED).stream().map(Decision::time).toList();
    if (times.isEmpty()) {
      return Optional.empty();
    }
    Instant spaced = times.get(times.size() - 1).plus(policy.apart());
    Instant room =
        times.size() < policy.promotions()
            ? spaced
            : times.get(times.size() - policy.promotions()).plus(policy.window());
    Instant next = room.isAfter(spaced) ? room : spaced;
    return next.isAfter(state.now())
        ? Optional.of(
            "The limit is %s in %s, %s apart. The next may be made at %s."
                .formatted(
                    Figures.count(policy.promotions(), "promotion"),
                    Figures.count(policy.window().toDays(), "day"),
                    Figures.count(policy.apart().toHours(), "hour"),
                    next))
        : Optional.empty();
  }
}
