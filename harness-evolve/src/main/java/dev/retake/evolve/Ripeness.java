package dev.retake.evolve;

import dev.retake.agent.Agent;
import dev.retake.evolve.internal.config.AgentName;
import dev.retake.evolve.internal.guard.NegativeEvidenceGuard;
import dev.retake.evolve.internal.guard.State;
import dev.retake.evolve.internal.surface.StandingLesson;
import dev.retake.report.Figures;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How far each lesson is from its next tier. */
final class Ripeness {
  private final State state;
  private final Set<String> pending;

  Ripeness(State state) {
    this.state = state;
    pending =
        state.lineage().unsettled(Action.PENDING).stream()
            .flatMap(each -> each.lessons().stream())
            .map(Evidence::lesson)
            .collect(Collectors.toSet());
  }

  /** The highest tier above its own for which the lesson has the evidence. */
  Optional<Tier> earned(Lesson lesson) {
    return above(lesson)
        .filter(tier -> lesson.tasks() >= state.policy().threshold(tier))
        // The block comes first, since it doesn't wait for a person.
        .filter(tier -> tier != Tier.RULES || state.tierOf(lesson.id()) == Tier.BLOCK)
        .reduce((lower, higher) -> higher);
  }

  /** The tier that it has earned, or else the next that has a file, or else its own. */
  Tier next(String id) {
    return state
        .lessons()
        .find(id)
        .map(lesson -> earned(lesson).or(() -> above(lesson).findFirst()).orElse(state.tierOf(id)))
        .orElse(Tier.BLOCK);
  }

  /** Whether it is to be proposed. */
  boolean isRipe(Lesson lesson) {
    return earned(lesson).isPresent() && obstacle(lesson).isEmpty();
  }

  /** What the lesson lacks for its next tier, in words. */
  String distance(Lesson lesson) {
    Optional<Tier> earned = earned(lesson);
    if (earned.isPresent()) {
      return obstacle(lesson)
          .orElse(
              state.config().mayPropose(proposer(lesson))
                  ? "ready for tier " + earned.get().number()
                  : "\"" + proposer(lesson) + "\" is not among the proposers");
    }
    return above(lesson)
        .findFirst()
        .map(
            tier ->
                Figures.count(state.policy().threshold(tier) - lesson.tasks(), "more task")
                    + " for tier "
                    + tier.number())
        .orElse("at the highest tier that has a file");
  }

  /** The lessons in the files that have had neither evidence nor a hearing for the whole expiry. */
  List<StandingLesson> stale() {
    Instant limit = state.now().minus(state.policy().expiry());
    Predicate<Decision> heard =
        each -> each.action() != Action.UNDECIDED && each.facts().containsKey("verdict");
    return state.standing().values().stream()
        .filter(standing -> state.lessons().find(standing.id()).isEmpty())
        .filter(
            standing ->
                state
                    .lineage()
                    .latest(standing.id(), heard)
                    .filter(last -> !last.time().isAfter(limit))
                    .isPresent())
        .toList();
  }

  String proposer(Lesson lesson) {
    Agent curator = state.config().curator();
    return curator == null ? lesson.author() : AgentName.of(curator);
  }

  private Optional<String> obstacle(Lesson lesson) {
    if (pending.contains(lesson.id())) {
      return Optional.of("awaits approval");
    }
    return NegativeEvidenceGuard.refusal(lesson.id(), lesson.text(), state)
        .map(why -> "held out: " + why)
        .or(
            () ->
                lesson.harmful() > lesson.helpful()
                    ? Optional.of("has harmed more often than helped")
                    : Optional.empty());
  }

  private Stream<Tier> above(Lesson lesson) {
    return Stream.of(Tier.values())
        .filter(
            tier ->
                state.tierOf(lesson.id()).isBelow(tier) && !state.surfaces().of(tier).isEmpty());
  }
}
