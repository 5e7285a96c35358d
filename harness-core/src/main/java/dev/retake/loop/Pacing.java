package dev.retake.loop;

import dev.retake.input.Range;
import java.time.Duration;

/**
 * How fast calls are made, and how failed ones are tried again. It never changes a score.
 *
 * @param concurrency the most trials in progress; fewer calls are made while a rate limit is hit
 * @param retries further attempts at a call that met an outage or a rate limit
 * @param backoff the first wait, which doubles up to fifty times itself, with jitter
 * @param requestsPerMinute 0 for no limit
 * @param tokensPerMinute 0 for no limit
 */
public record Pacing(
    int concurrency, int retries, Duration backoff, int requestsPerMinute, int tokensPerMinute) {
  public static final Pacing DEFAULT = new Pacing(16, 11, Duration.ofMillis(200), 0, 0);

  public Pacing {
    Range.check("concurrency", concurrency, 1, 10_000);
    Range.check("retries", retries, 0, 1_000);
    Range.check("backoff in milliseconds", backoff.toMillis(), 1, 60_000);
    Range.check("requestsPerMinute", requestsPerMinute, 0, Integer.MAX_VALUE);
    Range.check("tokensPerMinute", tokensPerMinute, 0, Integer.MAX_VALUE);
  }

  public Pacing withConcurrency(int trials) {
    return new Pacing(trials, retries, backoff, requestsPerMinute, tokensPerMinute);
  }

  public Pacing withRetries(int attempts) {
    return new Pacing(concurrency, attempts, backoff, requestsPerMinute, tokensPerMinute);
  }

  public Pacing withBackoff(Duration first) {
    return new Pacing(concurrency, retries, first, requestsPerMinute, tokensPerMinute);
  }

  public Pacing withRequestsPerMinute(int most) {
    return new Pacing(concurrency, retries, backoff, most, tokensPerMinute);
  }

  public Pacing withTokensPerMinute(int most) {
    return new Pacing(concurrency, retries, backoff, requestsPerMinute, most);
  }
}
