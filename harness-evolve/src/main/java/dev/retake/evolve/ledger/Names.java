package dev.retake.evolve.ledger;

import dev.retake.agent.Description;
import dev.retake.trial.Call;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The names by which models are listed under {@code proposers}. */
public final class Names {
  private Names() {}

  /** A model's name, or else the kind of agent, such as "command" or "code". */
  public static String of(Object agent) {
    return in(Description.of(agent).settings(), "", Stream.empty());
  }

  static String in(Map<String, String> settings, String prefix, Stream<Call> calls) {
    return Optional.ofNullable(settings.get(prefix + "model"))
        .or(() -> calls.map(call -> call.usage().model()).filter(Objects::nonNull).findFirst())
        .orElse(settings.getOrDefault(prefix + "type", "code"));
  }
}
