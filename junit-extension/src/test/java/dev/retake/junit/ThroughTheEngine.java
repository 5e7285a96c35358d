package dev.retake.junit;

import dev.retake.agent.Agent;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** What tests that launch fixture classes share. */
abstract class ThroughTheEngine {
  @TempDir Path folder;
  Launch launch;

  @BeforeEach
  void prepareLaunch() {
    launch = new Launch(folder);
    Capitals.answers.set(0);
  }

  /** The agent that most fixtures inherit. */
  abstract static class WithCapitals {
    @UnderTest Agent agent = new Capitals();
  }
}
