package dev.retake.model;

import dev.retake.cost.Endpoint;
import java.util.Map;

/** An agent whose description needs its key. A recording, which has none, asks for these parts. */
abstract class KeyedAgent {
  /** What shapes a reply, wherever it is served. */
  abstract Map<String, String> replySettings();

  abstract Endpoint endpoint();
}
