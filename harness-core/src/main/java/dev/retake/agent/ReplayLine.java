package dev.retake.agent;

import dev.retake.input.Fields;
import dev.retake.input.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of a file of answers, or of a journal.
 *
 * @param answer null where a journal shows that the agent threw, ran out of time or wasn't reached
 * @param unfinished whether a journal shows that the round met an error or was stopped
 * @param checked whether a journal shows the round's result
 * @param goesOn whether a journal shows that the trial didn't stop here
 */
record ReplayLine(
    int number, @Nullable Answer answer, boolean unfinished, boolean checked, boolean goesOn) {
  /** The round that a line answers. */
  record Slot(String task, String arm, int epoch, int round) {
    static final String ANY_ARM = "";
    static final int ANY_EPOCH = 0;

    static Slot from(Fields line) {
      for (String key : List.of("arm", "epoch", "round")) {
        if (!line.has(key) && Names.find(line.values(), key) != null) {
          throw line.error("write \"" + key + "\" in lower case, or it would be ignored.");
        }
      }
      return new Slot(
          line.text(line.has("task_id") && !line.has("task") ? "task_id" : "task"),
          line.text("arm", ANY_ARM),
          line.has("epoch") ? counted(line, "epoch") : ANY_EPOCH,
          counted(line, "round"));
    }

    private static int counted(Fields line, String key) {
      int value = line.integer(key, 1);
      if (value < 1) {
        throw line.error(key + " counts from 1, but was " + value + ".");
      }
      return value;
    }
  }

  static ReplayLine from(Fields line) {
    boolean journal = line.has("traceId");
    String text = line.has("completion") && !line.has("answer") ? "completion" : "answer";
    return new ReplayLine(
        line.line(),
        journal && !line.has("answer") ? null : Answer.from(line.text(text), line),
        journal && (line.has("error") || line.has("interrupted")),
        line.has("passed"),
        journal && !line.has("stop"));
  }

  /** Whether the agent's part of the round is over, with an answer or with its own failure. */
  boolean played() {
    return answer != null || checked || !unfinished;
  }

  /** All that a replay takes from it, for a digest. */
  String content() {
    return answer == null
        ? "none"
        : answer.ending() + "\0" + answer.toolCalls() + "\0" + answer.text();
  }
}
