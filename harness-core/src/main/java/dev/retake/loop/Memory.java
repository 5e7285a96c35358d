package dev.retake.loop;

import static java.util.stream.Collectors.joining;

import dev.retake.agent.Answer;
import dev.retake.agent.History;
import dev.retake.agent.Reflection;
import dev.retake.input.Text;
import dev.retake.trial.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Trims a trial's earlier rounds to the little that its next request carries. */
final class Memory {
  private static final int FEEDBACK_LENGTH = 800;
  private static final int EARLIER_REFLECTIONS = 3;
  private static final int SUMMARY_AFTER = 5;
  private static final int CAUSE_LENGTH = 120;
  private static final int SUMMARY_LENGTH = 600;

  private Memory() {}

  /** There is nothing to reflect on before the first round, or after one that threw. */
  static boolean canReflect(List<Round> rounds) {
    return !rounds.isEmpty() && rounds.get(rounds.size() - 1).exchange().answer() != null;
  }

  static History forReflector(List<Round> rounds) {
    return forAgent(rounds, null);
  }

  static History forAgent(List<Round> rounds, @Nullable Reflection newest) {
    List<Reflection> all = new ArrayList<>();
    rounds.forEach(round -> Optional.ofNullable(round.exchange().reflection()).ifPresent(all::add));
    int older = Math.max(0, all.size() - EARLIER_REFLECTIONS);
    if (newest != null) {
      all.add(newest);
    }
    Round last = rounds.get(rounds.size() - 1);
    return new History(
        shown(last),
        Text.tail(last.feedback(), FEEDBACK_LENGTH),
        all.subList(older, all.size()),
        all.size() > SUMMARY_AFTER ? summary(all.subList(0, older)) : "");
  }

  /** An answer as its agent is reminded of it. */
  static String shown(Round round) {
    Answer answer = round.exchange().answer();
    if (answer == null || answer.toolCalls().isEmpty()) {
      return round.answer();
    }
    return answer.toolCalls().stream()
        .map(call -> "Tool call: " + call.name() + " " + call.arguments())
        .collect(joining("\n", answer.text().isEmpty() ? "" : answer.text() + "\n", ""));
  }

  private static String summary(List<Reflection> older) {
    String causes =
        older.stream()
            .map(each -> Text.head(each.rootCause(), CAUSE_LENGTH))
            .distinct()
            .collect(joining("; "));
    return Text.tail(causes, SUMMARY_LENGTH);
  }
}
