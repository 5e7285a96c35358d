package dev.retake.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.retake.agent.Answer;
import dev.retake.agent.Reflection;
import dev.retake.agent.ToolCall;
import dev.retake.check.CheckResult;
import dev.retake.cost.Spend;
import dev.retake.input.Text;
import dev.retake.trial.Exchange;
import dev.retake.trial.Gap;
import dev.retake.trial.Round;
import dev.retake.trial.Submission;
import dev.retake.trial.Trial;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The trials that the page can open round by round, as trial.js reads them. Each text is kept once.
 * Arms share the room equally, and trials solved at once may take only a quarter of it.
 */
final class HtmlTranscripts {
  static final int LEFT_OUT = -1;
  static final int MOST_CHARACTERS = 12_000_000;
  private static final int TEXT_LENGTH = 12_000;
  private static final int MOST_ROUNDS = 40;

  private static final class Used {
    long all;
    long byPlainSuccess;
  }

  private final long roomPerArm;
  private final Map<String, Used> used = new HashMap<>();
  private final Map<String, Integer> texts = new LinkedHashMap<>();
  private final List<String> trials = new ArrayList<>();
  private long characters;
  private long leftOut;

  HtmlTranscripts(int arms, int mostCharacters) {
    roomPerArm = mostCharacters / arms;
  }

  /** Returns the transcript's number, or {@link #LEFT_OUT} if there is no room for it. */
  int offer(Trial trial) {
    Used arm = used.computeIfAbsent(trial.id().arm(), name -> new Used());
    boolean plain = trial.solved() && trial.lines().size() == 1;
    if (arm.all >= roomPerArm || (plain && arm.byPlainSuccess >= roomPerArm / 4)) {
      leftOut++;
      return LEFT_OUT;
    }
    long before = characters;
    int number = add(trial);
    arm.all += characters - before;
    arm.byPlainSuccess += plain ? characters - before : 0;
    return number;
  }

  /** Adds a trial whatever the room, and returns its number. */
  int add(Trial trial) {
    String json = HtmlJson.of(out -> write(out, trial));
    characters += json.length();
    trials.add(json);
    return trials.size() - 1;
  }

  /** Empty if every trial that was offered is there. */
  String omission() {
    return leftOut == 0
        ? ""
        : "To keep the page small, the rounds of "
            + Figures.count(leftOut, "trial")
            + " are only in the journal.";
  }

  String json() {
    String pool =
        HtmlJson.of(
            json -> json.writeArray(texts.keySet().toArray(String[]::new), 0, texts.size()));
    return "{\"texts\":" + pool + ",\"trials\":[" + String.join(",", trials) + "]}";
  }

  private void write(JsonGenerator json, Trial trial) throws IOException {
    json.writeStartObject();
    json.writeStringField("task", trial.id().task());
    text(json, "arm", trial.id().arm());
    json.writeNumberField("epoch", trial.id().epoch());
    json.writeNumberField("status", TrialStatus.of(trial).position());
    Submission end = trial.last().submission();
    Gap gap = trial.last().gap();
    text(
        json,
        "stop",
        end != null ? end.stop().reason() : gap != null ? gap.reason() : "the run ended first");
    if (end != null) {
      json.writeNumberField("submitted", end.round());
      if (end.finalResult() != null) {
        json.writeObjectFieldStart("final");
        result(json, end.finalResult());
        json.writeEndObject();
      }
    }
    List<Round> rounds = new ArrayList<>(trial.rounds());
    if (gap != null) {
      rounds.add(trial.last());
    }
    if (rounds.size() > MOST_ROUNDS) {
      rounds.subList(MOST_ROUNDS / 2, rounds.size() - MOST_ROUNDS / 2).clear();
    }
    json.writeArrayFieldStart("rounds");
    for (Round round : rounds) {
      round(json, round);
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void round(JsonGenerator json, Round round) throws IOException {
    Exchange exchange = round.exchange();
    json.writeStartObject();
    json.writeNumberField("n", round.number());
    Reflection reflection = exchange.reflection();
    if (reflection != null) {
      text(json, "cause", reflection.rootCause());
      text(json, "fix", reflection.concreteFix());
      text(json, "keep", reflection.keepContent());
    }
    text(json, "unreflected", exchange.reflectionProblem());
    text(json, "prompt", exchange.prompt());
    Answer answer = exchange.answer();
    if (answer != null) {
      json.writeNumberField("answer", pooled(shown(answer)));
    }
    text(json, "thrown", exchange.thrown());
    result(json, round.result());
    Spend spend = round.spend();
    if (spend.tokens() != null) {
      json.writeNumberField("in", spend.tokens().input());
      json.writeNumberField("out", spend.tokens().output());
    }
    if (spend.costUsd() != null && spend.costUsd().signum() > 0) {
      json.writeNumberField("usd", spend.costUsd());
    }
    if (round.trace().startedAt() > 0 || round.trace().latencyMs() > 0) {
      json.writeNumberField("ms", round.trace().latencyMs());
    }
    json.writeEndObject();
  }

  private void result(JsonGenerator json, @Nullable CheckResult result) throws IOException {
    if (result != null) {
      json.writeBooleanField("passed", result.passed());
      if (!result.passed() && result.score() > 0) {
        json.writeNumberField("score", result.score());
      }
      text(json, "feedback", result.feedback());
      text(json, "reasoning", result.reasoning());
    }
  }

  private static String shown(Answer answer) {
    StringBuilder text = new StringBuilder(answer.text());
    for (ToolCall call : answer.toolCalls()) {
      text.append(text.isEmpty() ? "" : "\n")
          .append("→ ")
          .append(call.name())
          .append(' ')
          .append(call.arguments());
    }
    return text.toString();
  }

  private void text(JsonGenerator json, String name, @Nullable String text) throws IOException {
    if (text != null && !text.isEmpty()) {
      json.writeNumberField(name, pooled(text));
    }
  }

  private int pooled(String whole) {
    String text =
        whole.length() <= TEXT_LENGTH
            ? whole
            : Text.head(whole, TEXT_LENGTH / 2)
                + "\n["
                + Figures.count(whole.length() - TEXT_LENGTH, "character")
                + " more in the journal]\n"
                + Text.tail(whole, TEXT_LENGTH / 2);
    Integer number = texts.putIfAbsent(text, texts.size());
    if (number != null) {
      return number;
    }
    characters += text.length();
    return texts.size() - 1;
  }
}
