package dev.retake.cost;

/**
 * The tokens of one call or many.
 *
 * @param input all that was sent, {@code cachedInput} and {@code cacheWrite} included
 * @param output all that came back, {@code reasoning} included
 */
public record Tokens(long input, long cachedInput, long cacheWrite, long output, long reasoning) {
  public static final Tokens NONE = new Tokens(0, 0, 0, 0, 0);

  public Tokens {
    if (cachedInput < 0 || cacheWrite < 0 || cachedInput + cacheWrite > input) {
      throw new IllegalArgumentException(
          "input tokens (%d) must include cached (%d) and cache-write (%d) tokens, none negative"
              .formatted(input, cachedInput, cacheWrite));
    }
    if (reasoning < 0 || reasoning > output) {
      throw new IllegalArgumentException(
          "output tokens (%d) must include reasoning tokens (%d), neither negative"
              .formatted(output, reasoning));
    }
  }

  public static Tokens of(long input, long output) {
    return new Tokens(input, 0, 0, output, 0);
  }

  /** The input that was neither read from the cache nor written to it. */
  public long freshInput() {
    return input - cachedInput - cacheWrite;
  }

  public long total() {
    return input + output;
  }

  public Tokens plus(Tokens other) {
    return new Tokens(
        input + other.input,
        cachedInput + other.cachedInput,
        cacheWrite + other.cacheWrite,
        output + other.output,
        reasoning + other.reasoning);
  }
}
