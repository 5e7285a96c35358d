package dev.retake.agent;

import dev.retake.input.Secrets;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A failure that is not the agent's fault. It is counted as an error, and never scored. */
public final class InfrastructureException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** What the loop should do about it. */
  public enum Kind {
    /** An outage, or a dropped or stalled call: try again. */
    TRANSIENT,
    /** Try again, with fewer calls at once. */
    RATE_LIMIT,
    /** Trying again won't help this trial, but others may go on. */
    PERMANENT,
    /** A spent quota or a wrong key: stop the run after the calls in flight. */
    FATAL
  }

  private final Kind kind;
  private final Duration retryAfter;

  public InfrastructureException(Kind kind, String message) {
    this(kind, message, Duration.ZERO, null);
  }

  /** With the wait that the provider asked for (zero if none), and the cause. */
  public InfrastructureException(
      Kind kind, String message, Duration retryAfter, @Nullable Throwable cause) {
    super(Secrets.redact(message), cause);
    this.kind = kind;
    this.retryAfter = retryAfter;
  }

  public Kind kind() {
    return kind;
  }

  /** Whether the same call may succeed if it is made again. */
  public boolean isTemporary() {
    return kind == Kind.TRANSIENT || kind == Kind.RATE_LIMIT;
  }

  public Duration retryAfter() {
    return retryAfter;
  }
}
