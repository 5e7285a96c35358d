package dev.retake.evolve.internal.config;

import dev.retake.agent.Description;
import dev.retake.trial.Call;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The names by which models are listed under {@code proposers}. */
public final class AgentName {
  private AgentName() {}

  /** A model's name, or else the kind of agent, such as "command" or "code". */
  public static String of(Object agent) {
    return in(Description.of(agent).settings(), "", Stream.empty());
  }

  /** The name of the agent whose settings, in a stored run, begin with the prefix. */
  public static String in(Map<String, String> settings, String prefix, Stream<Call> calls) {
    return Optional.ofNullable(settings.get(prefix + "model"))
        .or(() -> calls.map(call -> call.usage().model()).filter(Objects::nonNull).findFirst())
        .orElse(settings.getOrDefault(prefix + "type", "code"));
  }
}
