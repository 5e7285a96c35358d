package dev.retake.evolve.paid;

import dev.retake.agent.Agent;
import dev.retake.evolve.config.Setup;
import dev.retake.evolve.text.Gist;
import dev.retake.evolve.text.Opposition;
import dev.retake.input.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compares a lesson with other statements: by a model if one is set, and by rule otherwise. */
public final class Judge {
  private static final double REWORDED = 0.6;
  private static final double PADDED = 0.8;
  private static final String SCHEMA =
      "{\"type\":\"object\",\"additionalProperties\":false,\"required\":[\"statement\"],\"properties\":{\"statement\":{\"type\":\"integer\"}}}";

  private final @Nullable Consultant model;

  public Judge(Setup setup, Purse purse) {
    Agent agent = setup.judge();
    model = agent == null ? null : new Consultant("judge", agent, setup, purse);
  }

  /** A statement that can't be followed together with the lesson. */
  public Optional<String> contradicted(String lesson, List<String> statements) {
    return model != null
        ? pick(model, "contradiction", lesson, statements)
        : statements.stream().filter(each -> Opposition.between(lesson, each)).findFirst();
  }

  /** A statement that the model takes for the same advice; without a model, none. */
  public Optional<String> paraphrased(String lesson, List<String> statements) {
    return model == null ? Optional.empty() : pick(model, "rewording", lesson, statements);
  }

  /** Whether two texts share most of their terms, in the same sense. */
  public static boolean reworded(String one, String other) {
    Gist a = Gist.of(one);
    Gist b = Gist.of(other);
    return one.equals(other)
        || a.likeness(b) >= REWORDED
        || (Math.min(a.size(), b.size()) > 1 && a.containment(b) >= PADDED);
  }

  private static Optional<String> pick(
      Consultant model, String template, String lesson, List<String> statements) {
    if (statements.isEmpty()) {
      return Optional.empty();
    }
    Map<String, String> numbered = new LinkedHashMap<>();
    statements.forEach(each -> numbered.put(String.valueOf(numbered.size() + 1), each));
    String number =
        model.ask(
            template,
            Map.of("new_instruction", lesson, "statements", numbered),
            SCHEMA,
            json ->
                Optional.ofNullable(json.get("statement"))
                    .map(Json::text)
                    .filter(n -> n.equals("0") || numbered.containsKey(n)));
    return Optional.ofNullable(numbered.get(number));
  }
}
