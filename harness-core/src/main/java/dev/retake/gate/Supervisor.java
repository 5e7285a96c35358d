package dev.retake.gate;

import dev.retake.loop.Brake;
import java.util.function.Supplier;

/** Wraps the time in which a run is open, so that a caller can stop it, as on Ctrl-C. */
public interface Supervisor {
  Supervisor NONE =
      new Supervisor() {
        @Override
        public <T> T around(Brake brake, Supplier<T> work) {
          return work.get();
        }
      };

  <T> T around(Brake brake, Supplier<T> work);
}
