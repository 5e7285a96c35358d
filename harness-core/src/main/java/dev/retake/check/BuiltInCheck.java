package dev.retake.check;

import dev.retake.agent.Described;

/** A check that describes itself, and whose feedback never depends on the key's wording. */
public interface BuiltInCheck extends Check, Described {
  @Override
  default boolean mayQuoteKey() {
    return false;
  }
}
