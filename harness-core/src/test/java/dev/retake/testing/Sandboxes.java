package dev.retake.testing;

import dev.retake.input.BadInputException;
import dev.retake.sandbox.Sandbox;

/** Real sandboxes for tests, which are skipped where there is none. */
public final class Sandboxes {
  private Sandboxes() {}

  public static Sandbox bubblewrap() {
    Needs.program("bwrap");
    try {
      Sandbox.bubblewrap().version();
    } catch (BadInputException e) {
      Needs.that(false, "a working bubblewrap. " + e.getMessage());
    }
    return Sandbox.bubblewrap();
  }
}
