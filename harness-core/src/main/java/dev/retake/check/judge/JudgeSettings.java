package dev.retake.check.judge;

import dev.retake.agent.Agent;
import dev.retake.input.Fields;
import dev.retake.model.Agents;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;

/** Reads a judge from an experiment file. */
final class JudgeSettings {
  private static final String[] OWN = {
    "type", "rubric", "criteria", "criteriaField", "reference", "context", "votes", "prompt"
  };

  private JudgeSettings() {}

  static Judge read(Fields spec) {
    Agent agent = Agents.from(spec, OWN);
    Rubric rubric = rubric(spec);
    rubric = spec.has("reference") ? rubric.reference(spec.text("reference")) : rubric;
    rubric = spec.has("context") ? rubric.context(spec.text("context")) : rubric;
    Judge single = Judge.of(agent, rubric);
    Judge judge = spec.valid("votes", () -> single.votes(spec.integer("votes", 1)));
    return spec.has("prompt") ? spec.valid("prompt", () -> judge.prompt(prompt(spec))) : judge;
  }

  private static Rubric rubric(Fields spec) {
    List<String> given =
        Stream.of("rubric", "criteria", "criteriaField").filter(spec::has).toList();
    if (given.size() > 1) {
      throw spec.error(given.get(1), "give only one of " + given + ".");
    }
    if (spec.has("criteria")) {
      return spec.valid("criteria", () -> Rubric.of(spec.texts("criteria").toArray(String[]::new)));
    }
    if (spec.has("criteriaField")) {
      return Rubric.inField(spec.text("criteriaField"));
    }
    List<String> ready = List.of("correctness", "faithfulness", "relevance");
    return switch (given.isEmpty() ? "correctness" : spec.choice("rubric", ready)) {
      case "faithfulness" -> Rubric.faithfulness();
      case "relevance" -> Rubric.relevance();
      default -> Rubric.correctness();
    };
  }

  private static String prompt(Fields spec) {
    try {
      return Files.readString(spec.existing("prompt"));
    } catch (IOException e) {
      throw spec.error("prompt", "the prompt can't be read. It must be a UTF-8 text file.");
    }
  }
}
