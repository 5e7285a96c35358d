package dev.retake.evolve;

import dev.retake.agent.Agent;
import dev.retake.evolve.internal.config.AgentName;
import dev.retake.evolve.internal.guard.Edit;
import dev.retake.evolve.internal.guard.NegativeEvidenceGuard;
import dev.retake.evolve.internal.guard.State;
import dev.retake.evolve.internal.paid.Consultant;
import dev.retake.evolve.internal.paid.Spending;
import dev.retake.evolve.internal.surface.StandingLesson;
import dev.retake.evolve.internal.text.Bullets;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.input.Text;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Proposes single edits: through a model if one is set, and in the lessons' own words otherwise.
 */
final class Curator {
  private static final int MOST_EDITS = 20;
  private static final String SCHEMA =
      """
      {"type":"object","additionalProperties":false,"required":["edits"],"properties":{"edits":\
      {"type":"array","items":{"type":"object","additionalProperties":false,\
      "required":["op","lesson","text","parameter","value"],"properties":{\
      "op":{"type":"string","enum":["add","change","remove","tune"]},"lesson":{"type":"string"},\
      "text":{"type":"string"},"parameter":{"type":"string"},"value":{"type":"string"}}}}}}\
      """;

  private final State state;
  private final Ripeness ripeness;
  private final List<Lesson> ripe;
  private final List<Lesson> harmful;

  Curator(State state) {
    this.state = state;
    ripeness = new Ripeness(state);
    List<Lesson> all = state.lessons().all();
    ripe =
        all.stream()
            .filter(ripeness::isRipe)
            .sorted(
                Comparator.comparing(
                    lesson -> !state.config().mayPropose(ripeness.proposer(lesson))))
            .limit(MOST_EDITS)
            .toList();
    harmful =
        all.stream()
            .filter(
                lesson ->
                    state.tierOf(lesson.id()) != Tier.MEMORY && lesson.harmful() > lesson.helpful())
            .filter(
                lesson ->
                    NegativeEvidenceGuard.refusal(lesson.id(), lesson.text(), state).isEmpty())
            .toList();
  }

  /** The most promising edit comes first. Throws Undecided if the model fails. */
  List<Edit> propose(Spending spending) {
    Agent model = state.config().curator();
    // A model that may not propose isn't paid for words that would be refused.
    if (model == null
        || !state.config().mayPropose(AgentName.of(model))
        || (ripe.isEmpty() && harmful.isEmpty())) {
      return Stream.concat(
              ripe.stream().map(lesson -> move(lesson, ripeness.earned(lesson).orElseThrow())),
              harmful.stream().map(lesson -> move(lesson, Tier.MEMORY)))
          .toList();
    }
    List<Edit> edits =
        new Consultant("curator", model, state.config(), spending)
            .ask("curator", data(), SCHEMA, this::read);
    return edits.stream().limit(MOST_EDITS).map(edit -> edit.by(AgentName.of(model))).toList();
  }

  private Edit move(Lesson lesson, Tier tier) {
    return Edit.placing(lesson.id(), tier).by(ripeness.proposer(lesson));
  }

  private Map<String, Object> data() {
    Map<String, BigDecimal> values = state.files().parameters();
    return Map.of(
        "ripe", ripe.stream().map(lesson -> describe(lesson.id(), lesson.text())).toList(),
        "standing",
            state.standing().values().stream()
                .map(standing -> describe(standing.id(), standing.text()))
                .toList(),
        "parameters",
            state.surfaces().registered().stream()
                .map(
                    each ->
                        each
                            + (values.containsKey(each.name())
                                ? ", now " + values.get(each.name())
                                : ""))
                .toList());
  }

  private Map<String, Object> describe(String id, String text) {
    Evidence evidence = state.evidence(id, text);
    return new TreeMap<>(
        Map.of(
            "id",
            id,
            "text",
            text,
            "root_cause",
            state.lessons().find(id).map(Lesson::rootCause).orElse(""),
            "tasks",
            evidence.tasks(),
            "helpful",
            evidence.helpful(),
            "harmful",
            evidence.harmful()));
  }

  private Optional<List<Edit>> read(Map<String, Object> json) {
    if (!(json.get("edits") instanceof List)) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          Fields.of(json, "The curator's reply").sections("edits", "op").stream()
              .flatMap(edit -> read(edit).stream())
              .toList());
    } catch (BadInputException malformed) {
      return Optional.empty();
    }
  }

  /** Empty if the edit would change nothing. */
  private Optional<Edit> read(Fields edit) {
    String id = Bullets.safe(Text.head(edit.text("lesson"), 40));
    return switch (edit.choice("op", List.of("add", "change", "remove", "tune"))) {
      case "remove" ->
          Optional.ofNullable(state.standing().get(id)).map(any -> Edit.placing(id, Tier.MEMORY));
      case "tune" -> tuning(Bullets.safe(edit.text("parameter")), edit.decimal("value"), id);
      default -> wording(id, Bullets.safe(edit.text("text", "")));
    };
  }

  private Optional<Edit> tuning(String parameter, BigDecimal value, String lesson) {
    BigDecimal now = state.files().parameters().get(parameter);
    return state.surfaces().parameters() == null || (now != null && now.compareTo(value) == 0)
        ? Optional.empty()
        : Optional.of(Edit.tuning(parameter, value, lesson));
  }

  /** The tier is never the model's to choose. */
  private Optional<Edit> wording(String id, String text) {
    StandingLesson standing = state.standing().get(id);
    Tier tier =
        state
            .lessons()
            .find(id)
            .flatMap(ripeness::earned)
            .orElse(standing == null ? Tier.BLOCK : standing.tier());
    Edit edit = Edit.placing(id, tier);
    if (standing == null) {
      return Optional.of(text.isEmpty() ? edit : edit.withText(text));
    }
    if (standing.tier() != tier) {
      return Optional.of(edit); // It moves up in the words that were measured.
    }
    return text.isEmpty() || text.equals(standing.text())
        ? Optional.empty()
        : Optional.of(edit.withText(text));
  }
}
