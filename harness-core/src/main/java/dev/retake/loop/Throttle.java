package dev.retake.loop;

import dev.failsafe.RateLimiter;
import dev.retake.agent.InfrastructureException.Kind;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Holds calls to the set rates, and allows fewer at once while the provider says "too many". */
final class Throttle {
  static final Permit FREE = (tokens, outage) -> {};

  private static final int CHARACTERS_PER_TOKEN = 4;
  private static final double BACK_OFF = 0.7;
  private static final double RECOVER = 0.2;

  interface Permit {
    void release(long tokens, @Nullable Kind outage);
  }

  private final int most;
  private final @Nullable RateLimiter<Object> requests;
  private final @Nullable RateLimiter<Object> tokens;
  private double allowed;
  private int inFlight;
  private int backOffs;

  Throttle(Pacing pacing) {
    most = pacing.concurrency();
    allowed = most;
    requests = perMinute(pacing.requestsPerMinute());
    tokens = perMinute(pacing.tokensPerMinute());
  }

  private static @Nullable RateLimiter<Object> perMinute(int permits) {
    return permits == 0 ? null : RateLimiter.smoothBuilder(permits, Duration.ofMinutes(1)).build();
  }

  Permit acquire(int promptLength) throws InterruptedException {
    int estimate = promptLength / CHARACTERS_PER_TOKEN + 1;
    int era = enter();
    try {
      if (requests != null) {
        requests.acquirePermit();
      }
      if (tokens != null) {
        tokens.acquirePermits(estimate);
      }
    } catch (InterruptedException e) {
      leave(era, Kind.PERMANENT);
      throw e;
    }
    return (used, outage) -> {
      if (tokens != null && used > estimate) {
        tokens.reservePermits((int) Math.min(Integer.MAX_VALUE, used - estimate));
      }
      leave(era, outage);
    };
  }

  private synchronized int enter() throws InterruptedException {
    while (inFlight >= (int) allowed) {
      wait();
    }
    inFlight++;
    return backOffs;
  }

  private synchronized void leave(int era, @Nullable Kind outage) {
    inFlight--;
    // Calls that were already in flight at the last back-off tell nothing new.
    if (outage == Kind.RATE_LIMIT && era == backOffs) {
      backOffs++;
      allowed = Math.max(1, allowed * BACK_OFF);
    } else if (outage == null) {
      allowed = Math.min(most, allowed + RECOVER);
    }
    notifyAll();
  }
}
