package dev.retake.check;

import dev.retake.agent.Described;

/** A check that describes itself, and whose feedback has none of the key's values. */
public interface BuiltInCheck extends Check, Described {
  @Override
  default boolean mayQuoteKey() {
    return false;
  }
}
