package dev.retake.evolve.internal.guard;

import dev.retake.evolve.Lesson;
import dev.retake.evolve.Tier;
import dev.retake.evolve.internal.config.Policy;
import dev.retake.evolve.internal.ledger.Lessons;
import dev.retake.evolve.internal.ledger.RequestKey;
import dev.retake.evolve.internal.surface.StandingLesson;
import dev.retake.evolve.internal.text.Gist;
import dev.retake.evolve.internal.text.TaskText;
import dev.retake.report.Figures;
import dev.retake.task.Task;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/** Guard 3: the ledger really supports the lesson, and the lesson copies no task. */
final class FabricationGuard {
  private static final double SAME_SUBJECT = 0.3;

  private FabricationGuard() {}

  static Optional<String> refusal(Candidate candidate) {
    return candidate.edits().stream()
        .filter(edit -> edit.tier() != Tier.MEMORY)
        .flatMap(edit -> refusal(edit, candidate).stream())
        .findFirst();
  }

  private static Optional<String> refusal(Edit edit, Candidate candidate) {
    State state = candidate.state();
    Lesson lesson = state.lessons().find(edit.lesson()).orElse(null);
    if (lesson == null) {
      return Optional.of(
          "The ledger has no lesson \"%s\", or its evidence has expired.".formatted(edit.lesson()));
    }
    String text = candidate.text(edit);
    return falseCitation(edit, lesson, state.lessons())
        .or(() -> tooLittle(candidate.evidence(edit).tasks(), edit, state.policy()))
        .or(() -> copied(text, lesson, state))
        .or(() -> unsupported(text, lesson, state));
  }

  private static Optional<String> falseCitation(Edit edit, Lesson lesson, Lessons lessons) {
    Set<String> unsupported = new LinkedHashSet<>(edit.cited());
    lesson.observations().forEach(unsupported::remove);
    return unsupported.stream()
        .findFirst()
        .map(
            id ->
                lessons.hasObservation(id)
                    ? "Observation %s does not support lesson %s.".formatted(id, lesson.id())
                    : "Observation %s is not in the ledger.".formatted(id));
  }

  private static Optional<String> tooLittle(int tasks, Edit edit, Policy policy) {
    int needed = policy.threshold(edit.tier());
    return tasks >= needed
        ? Optional.empty()
        : Optional.of(
            "Lesson %s rests on %s, and tier %d needs %d."
                .formatted(
                    edit.lesson(),
                    Figures.count(tasks, "distinct task"),
                    edit.tier().number(),
                    needed));
  }

  private static Optional<String> copied(String text, Lesson lesson, State state) {
    RequestKey key = state.config().ledger().key();
    for (Task task : state.config().subject().development()) {
      TaskText its = TaskText.of(task);
      if (its.isCopiedIn(text)
          && (its.isQuotedIn(text)
              || state.lessons().cameFrom(lesson.id(), key.digest(task.input())))) {
        return Optional.of(
            "\"%s\" copies the text or the answer of task \"%s\".".formatted(text, task.id()));
      }
    }
    return Optional.empty();
  }

  private static Optional<String> unsupported(String text, Lesson lesson, State state) {
    StandingLesson standing = state.standing().get(lesson.id());
    Gist gist = Gist.of(text);
    boolean supported =
        (standing != null && standing.text().equals(text))
            || lesson.wordings().stream()
                .anyMatch(
                    wording ->
                        wording.equals(text) || Gist.of(wording).likeness(gist) >= SAME_SUBJECT);
    return supported
        ? Optional.empty()
        : Optional.of(
            "The observations support \"%s\", which is not what \"%s\" says."
                .formatted(lesson.text(), text));
  }
}
