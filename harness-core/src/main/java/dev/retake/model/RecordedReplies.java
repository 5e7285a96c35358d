package dev.retake.model;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The replies of a recording, by question. Thread-safe. */
final class RecordedReplies {
  private final Map<Question.Slot, List<RecordedReply>> slots = new HashMap<>();

  /** Replaces any earlier reply to the same question. */
  synchronized void put(RecordedReply reply) {
    List<RecordedReply> slot =
        slots.computeIfAbsent(reply.question().slot(), key -> new ArrayList<>());
    slot.removeIf(earlier -> earlier.question().equals(reply.question()));
    slot.add(reply);
  }

  Optional<RecordedReply> to(Question question) {
    return inSlot(question).filter(reply -> reply.question().equals(question)).findFirst();
  }

  /** A shared first round bears the name of whichever arm came first when it was recorded. */
  Optional<RecordedReply> toSharedFirstRound(Question question) {
    List<RecordedReply> found =
        inSlot(question).filter(reply -> reply.question().asksTheSameAs(question)).toList();
    return question.round() == 1 && found.size() == 1
        ? Optional.of(found.get(0))
        : Optional.empty();
  }

  /** The questions that were recorded for the same task, epoch, round and role. */
  List<Question> near(Question question) {
    return inSlot(question).map(RecordedReply::question).toList();
  }

  /** A whole file, in an order that doesn't depend on when the replies came. */
  synchronized String sortedLines() {
    return slots.values().stream()
        .flatMap(List::stream)
        .sorted(Comparator.comparing(RecordedReply::question, Question.ORDER))
        .map(RecordedReply::line)
        .collect(joining());
  }

  private synchronized Stream<RecordedReply> inSlot(Question question) {
    return List.copyOf(slots.getOrDefault(question.slot(), List.of())).stream();
  }
}
