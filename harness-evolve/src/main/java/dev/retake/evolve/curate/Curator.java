package dev.retake.evolve.curate;

import dev.retake.agent.Agent;
import dev.retake.evolve.guard.HoldOutGuard;
import dev.retake.evolve.guard.Proposal;
import dev.retake.evolve.guard.ProposerGuard;
import dev.retake.evolve.guard.State;
import dev.retake.evolve.ledger.Names;
import dev.retake.evolve.lesson.Lesson;
import dev.retake.evolve.lesson.Tier;
import dev.retake.evolve.lineage.Evidence;
import dev.retake.evolve.paid.Consultant;
import dev.retake.evolve.paid.Purse;
import dev.retake.evolve.surface.Standing;
import dev.retake.evolve.text.Bullets;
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
public final class Curator {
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

  public Curator(State state) {
    this.state = state;
    ripeness = new Ripeness(state);
    List<Lesson> all = state.lessons().all();
    ripe =
        all.stream()
            .filter(ripeness::isRipe)
            .sorted(
                Comparator.comparing(
                    lesson -> !ProposerGuard.allows(state.setup(), ripeness.proposer(lesson))))
            .limit(MOST_EDITS)
            .toList();
    harmful =
        all.stream()
            .filter(
                lesson ->
                    state.tierOf(lesson.id()) != Tier.MEMORY && lesson.harmful() > lesson.helpful())
            .filter(lesson -> HoldOutGuard.refusal(lesson.id(), lesson.text(), state).isEmpty())
            .toList();
  }

  /** Proposals of one edit each, the most promising first. Throws Undecided if the model fails. */
  public List<Proposal> propose(Purse purse) {
    Agent model = state.setup().curator();
    // A model that may not propose isn't paid for words that would be refused.
    if (model == null
        || !ProposerGuard.allows(state.setup(), Names.of(model))
        || (ripe.isEmpty() && harmful.isEmpty())) {
      return Stream.concat(
              ripe.stream()
                  .map(
                      lesson ->
                          Proposal.of(lesson.id(), ripeness.earned(lesson).orElseThrow())
                              .by(ripeness.proposer(lesson))),
              harmful.stream()
                  .map(lesson -> Proposal.toRemove(lesson.id()).by(ripeness.proposer(lesson))))
          .toList();
    }
    List<Proposal> edits =
        new Consultant("curator", model, state.setup(), purse)
            .ask("curator", data(), SCHEMA, this::read);
    return edits.stream().limit(MOST_EDITS).map(edit -> edit.by(Names.of(model))).toList();
  }

  private Map<String, Object> data() {
    Map<String, BigDecimal> values = state.files().parameters();
    return Map.of(
        "ripe", ripe.stream().map(lesson -> describe(lesson.id(), lesson.text())).toList(),
        "standing",
            state.standing().values().stream()
                .map(held -> describe(held.id(), held.text()))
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

  private Optional<List<Proposal>> read(Map<String, Object> json) {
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

  /** Empty if the edit would change nothing. The tier is never the model's to choose. */
  private Optional<Proposal> read(Fields edit) {
    String op = edit.choice("op", List.of("add", "change", "remove", "tune"));
    String id = Bullets.safe(Text.head(edit.text("lesson"), 40));
    Standing held = state.standing().get(id);
    if (op.equals("remove")) {
      return Optional.ofNullable(held).map(any -> Proposal.toRemove(id));
    }
    if (op.equals("tune")) {
      String name = Bullets.safe(edit.text("parameter"));
      BigDecimal value = edit.decimal("value");
      BigDecimal now = state.files().parameters().get(name);
      return state.surfaces().parameters() == null || (now != null && now.compareTo(value) == 0)
          ? Optional.empty()
          : Optional.of(Proposal.toTune(name, value, id));
    }
    Tier tier =
        state
            .lessons()
            .find(id)
            .flatMap(ripeness::earned)
            .orElse(held == null ? Tier.BLOCK : held.tier());
    String text = Bullets.safe(edit.text("text", ""));
    if (held != null && held.tier() != tier) {
      return Optional.of(Proposal.of(id, tier)); // It moves up in the words that were measured.
    }
    return held != null && (text.isEmpty() || text.equals(held.text()))
        ? Optional.empty()
        : Optional.of(
            text.isEmpty() ? Proposal.of(id, tier) : Proposal.of(id, tier).withText(text));
  }
}
