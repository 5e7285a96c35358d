package dev.retake.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Agent;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.testing.Samples;
import dev.retake.trial.Arm;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThrottleTest {
  /** How many permits can be had at once. An interrupt makes a wait for one throw instead. */
  private static int room(Throttle throttle) {
    List<Throttle.Permit> held = new ArrayList<>();
    Thread.currentThread().interrupt();
    try {
      while (true) {
        held.add(throttle.acquire(0));
      }
    } catch (InterruptedException full) {
      held.forEach(permit -> permit.release(0, Kind.TRANSIENT));
      return held.size();
    }
  }

  @Test
  void concurrencyBacksOffOncePerBurstAndRecovers() throws InterruptedException {
    var throttle = new Throttle(Pacing.DEFAULT.withConcurrency(10));
    List<Throttle.Permit> burst =
        List.of(throttle.acquire(0), throttle.acquire(0), throttle.acquire(0));

    burst.forEach(permit -> permit.release(0, Kind.RATE_LIMIT));
    assertThat(room(throttle)).isEqualTo(7);

    for (int i = 0; i < 20; i++) {
      throttle.acquire(0).release(0, null);
    }
    assertThat(room(throttle)).isEqualTo(10);
  }

  @Test
  void requestsAreSpacedOut() throws InterruptedException {
    long start = System.nanoTime();
    var throttle = new Throttle(Pacing.DEFAULT.withRequestsPerMinute(600));

    for (int i = 0; i < 4; i++) {
      throttle.acquire(0).release(0, null);
    }

    assertThat(System.nanoTime() - start).isGreaterThanOrEqualTo(300_000_000L);
  }

  @Test
  void tokensBeyondTheEstimateDelayTheNextCall() throws InterruptedException {
    long start = System.nanoTime();
    var throttle = new Throttle(Pacing.DEFAULT.withTokensPerMinute(60_000));

    throttle.acquire(4).release(300, null);
    throttle.acquire(4).release(0, null);

    assertThat(System.nanoTime() - start).isGreaterThanOrEqualTo(300_000_000L);
  }

  @Test
  void everyLaterBurstBacksOffAgain() throws InterruptedException {
    var throttle = new Throttle(Pacing.DEFAULT.withConcurrency(10));
    throttle.acquire(0).release(0, Kind.RATE_LIMIT);
    throttle.acquire(0).release(0, Kind.RATE_LIMIT);

    assertThat(room(throttle)).isEqualTo(4);
  }

  @Test
  void anAgentsReportedTokensPaceTheRun(@TempDir Path folder) {
    List<Long> times = new ArrayList<>();
    Agent timed =
        request -> {
          times.add(System.nanoTime());
          return Samples.rightInRound(3).answer(request);
        };

    Samples.experiment(1, Samples.paid(timed))
        .arms(Arm.RETRY)
        .pacing(p -> p.withTokensPerMinute(60_000))
        .build()
        .run(folder);

    // Each call uses 200 tokens, which take 200 ms at this rate.
    assertThat(times.get(2) - times.get(0)).isGreaterThanOrEqualTo(300_000_000L);
  }
}
