package dev.retake.cost;

import org.jspecify.annotations.Nullable;

/**
 * A model or service that an agent, reflector or check calls, as known before any call is made.
 *
 * @param remote whether it is on another machine, and so may charge
 * @param price the price set on it, which comes before the experiment's prices
 * @param reportsCost whether its replies may state their own cost
 * @param callsPerUse the most calls that one answer, reflection or check makes, without retries
 */
public record Endpoint(
    String model,
    boolean remote,
    @Nullable Price price,
    boolean reportsCost,
    @Nullable Integer maxOutputTokens,
    int callsPerUse) {
  public Endpoint times(int uses) {
    return new Endpoint(model, remote, price, reportsCost, maxOutputTokens, callsPerUse * uses);
  }
}
