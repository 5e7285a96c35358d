package dev.retake.evolve;

import static java.util.stream.Collectors.joining;

import dev.retake.evolve.internal.config.Policy;
import dev.retake.evolve.internal.guard.RateGuard;
import dev.retake.evolve.internal.guard.State;
import dev.retake.evolve.internal.surface.ManagedBlock;
import dev.retake.report.Figures;
import dev.retake.report.HarnessReport;
import dev.retake.report.HarnessReport.Fact;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Each lesson's distance to its next tier, the block's budget, and what awaits approval. */
public final class Status {
  private static final int LESSONS_PRINTED = 50;
  private static final int DECISIONS_PRINTED = 5;

  private final State state;

  Status(State state) {
    this.state = state;
  }

  /** The lessons in the files, and then those in memory, the strongest first. */
  public List<HarnessReport.Lesson> lessons() {
    return rows(texts(), Integer.MAX_VALUE);
  }

  /** The decisions that await approval, each by its {@link Decision#contentDigest}. */
  public List<Decision> pending() {
    return state.lineage().unsettled(Action.PENDING);
  }

  /** Writes harness.html, with the lessons and the lineage. */
  public Path writePage(Path folder) {
    List<HarnessReport.Decision> lineage =
        state.lineage().decisions().stream().map(this::entry).toList();
    return new HarnessReport(state.surfaces().instructions(), facts(), lessons(), lineage)
        .write(folder);
  }

  @Override
  public String toString() {
    List<String> parts =
        new ArrayList<>(
            List.of(
                facts().stream()
                    .map(fact -> fact.label() + ": " + fact.value())
                    .collect(joining("\n"))));
    Map<String, String> lessons = texts();
    parts.add(
        lessons.isEmpty()
            ? "There are no lessons yet. Run \"retake harness evolve\"."
            : rows(lessons, LESSONS_PRINTED).stream().map(Status::line).collect(joining("\n")));
    if (lessons.size() > LESSONS_PRINTED) {
      parts.add("And " + (lessons.size() - LESSONS_PRINTED) + " more.");
    }
    pending()
        .forEach(
            each ->
                parts.add(
                    "Awaiting approval as "
                        + each.contentDigest()
                        + ":\n"
                        + state.files().diff(state.files().with(each.changes()))));
    List<Decision> decisions = state.lineage().decisions();
    if (!decisions.isEmpty()) {
      parts.add(
          decisions.stream()
              .skip(Math.max(0, decisions.size() - DECISIONS_PRINTED))
              .map(Decision::toString)
              .collect(joining("\n", "Latest decisions:\n", "")));
    }
    return String.join("\n\n", parts).lines().map(Figures::plain).collect(joining("\n"));
  }

  private static String line(HarnessReport.Lesson lesson) {
    return "%s  tier %d  %s, %d helpful, %d harmful  [%s]\n  %s"
        .formatted(
            lesson.id(),
            lesson.tier(),
            Figures.count(lesson.evidence(), "task"),
            lesson.helpful(),
            lesson.harmful(),
            lesson.next(),
            lesson.text());
  }

  private List<Fact> facts() {
    Policy policy = state.policy();
    ManagedBlock block = state.files().block();
    Set<String> frozen = state.lineage().frozen();
    return List.of(
        new Fact(
            "Managed block",
            "%d of %d bullets, %d of %d characters"
                .formatted(
                    block.contents().size(),
                    policy.bullets(),
                    block.characters(),
                    policy.characters())),
        new Fact("Ledger", Figures.count(state.lessons().observations(), "observation")),
        new Fact("Next promotion", RateGuard.refusal(state).orElse("allowed now")),
        new Fact(
            "Frozen by command",
            frozen.isEmpty()
                ? "nothing"
                : frozen.contains(".") ? "everything" : String.join(", ", frozen)));
  }

  private Map<String, String> texts() {
    Map<String, String> byId = new LinkedHashMap<>();
    state.standing().forEach((id, standing) -> byId.put(id, standing.text()));
    state.lessons().all().forEach(lesson -> byId.putIfAbsent(lesson.id(), lesson.text()));
    return byId;
  }

  private List<HarnessReport.Lesson> rows(Map<String, String> texts, int most) {
    var ripeness = new Ripeness(state);
    return texts.entrySet().stream()
        .limit(most)
        .map(each -> row(each.getKey(), each.getValue(), ripeness))
        .toList();
  }

  private HarnessReport.Lesson row(String id, String text, Ripeness ripeness) {
    Optional<Lesson> lesson = state.lessons().find(id);
    Tier tier = state.tierOf(id);
    int tasks = lesson.map(Lesson::tasks).orElse(0);
    return new HarnessReport.Lesson(
        id,
        text,
        tier == Tier.MEMORY ? "in memory" : "promoted",
        tier == Tier.MEMORY ? Math.min(2, tasks) : tier.number(),
        tasks,
        lesson.map(Lesson::helpful).orElse(0),
        lesson.map(Lesson::harmful).orElse(0),
        lesson.map(ripeness::distance).orElse("no fresh evidence; due to expire"));
  }

  private HarnessReport.Decision entry(Decision decision) {
    List<Fact> facts = new ArrayList<>();
    Optional.ofNullable(decision.guard())
        .ifPresent(guard -> facts.add(new Fact("guard", guard.toString())));
    decision.facts().forEach((name, value) -> facts.add(new Fact(name, value)));
    facts.add(new Fact("hash", state.lineage().hash(decision)));
    return new HarnessReport.Decision(
        decision.time(),
        decision.action().toString(),
        decision.reason(),
        decision.lessons().stream().map(Evidence::text).toList(),
        facts);
  }
}
