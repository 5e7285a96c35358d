package dev.retake.evolve.internal.guard;

import dev.retake.agent.Agent;
import dev.retake.evolve.internal.config.Config;
import dev.retake.evolve.internal.paid.Consultant;
import dev.retake.evolve.internal.paid.Spending;
import dev.retake.evolve.internal.text.Opposition;
import dev.retake.input.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compares a lesson with other statements: by a model if one is set, and by rule otherwise. */
final class StatementJudge {
  private static final String SCHEMA =
      "{\"type\":\"object\",\"additionalProperties\":false,\"required\":[\"statement\"],\"properties\":{\"statement\":{\"type\":\"integer\"}}}";

  private final @Nullable Consultant model;

  StatementJudge(Config config, Spending spending) {
    Agent agent = config.judge();
    model = agent == null ? null : new Consultant("judge", agent, config, spending);
  }

  /** A statement that can't be followed together with the lesson. */
  Optional<String> contradicted(String lesson, List<String> statements) {
    return model != null
        ? pick(model, "contradiction", lesson, statements)
        : statements.stream().filter(each -> Opposition.between(lesson, each)).findFirst();
  }

  /** A statement that the model takes for the same advice; without a model, none. */
  Optional<String> paraphrased(String lesson, List<String> statements) {
    return model == null ? Optional.empty() : pick(model, "rewording", lesson, statements);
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
