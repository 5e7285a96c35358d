package dev.retake.loop;

import dev.retake.input.Secrets;
import dev.retake.input.Text;

/** An agent, reflector or check threw, and no outage was the cause. */
final class OwnFault extends Exception {
  private static final long serialVersionUID = 1;

  OwnFault(Throwable thrown) {
    super(Text.head(Secrets.redact(thrown.toString()), 2000), null, false, false);
  }
}
