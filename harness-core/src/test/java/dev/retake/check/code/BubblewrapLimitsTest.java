package dev.retake.check.code;

import dev.retake.sandbox.Sandbox;
import dev.retake.testing.Sandboxes;

class BubblewrapLimitsTest extends LimitsContract {
  @Override
  Sandbox sandbox() {
    return Sandboxes.bubblewrap();
  }
}
