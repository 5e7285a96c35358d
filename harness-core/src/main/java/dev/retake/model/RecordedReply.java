package dev.retake.model;

import static java.util.Objects.requireNonNullElse;

import dev.retake.agent.Answer;
import dev.retake.agent.Step;
import dev.retake.agent.ToolCall;
import dev.retake.cost.Tokens;
import dev.retake.cost.Usage;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.input.Json;
import dev.retake.input.Secrets;
import dev.retake.task.TrialId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One line of a recording.
 *
 * @param failure what the agent threw in place of an answer, if it did
 */
record RecordedReply(
    Question question, Answer answer, @Nullable String failure, List<Usage> usage) {
  static final String LINE_START = "{\"format\":";
  private static final int FORMAT = 1;

  static RecordedReply parse(String text, String where) {
    LooseJson json = LooseJson.parse(text);
    if (!json.present()) {
      throw new BadInputException(
          where
              + ": a recording has one JSON object on each line, in UTF-8. Restore the file, or"
              + " record it again.");
    }
    return from(Fields.of(json.map(), where));
  }

  private static RecordedReply from(Fields line) {
    if (!line.has("format") || !line.has("request")) {
      throw line.error("this is no line of a recording. Check the file's path.");
    }
    if (line.integer("format", 0) != FORMAT) {
      throw line.error(
          "this recording has format %s, but this Retake reads format %d. Upgrade Retake."
              .formatted(line.text("format"), FORMAT));
    }
    Fields request = line.section("request");
    return new RecordedReply(
        new Question(
            new TrialId(line.text("task"), line.text("arm"), line.integer("epoch", 1)),
            line.integer("round", 1),
            line.text("role"),
            request.values().keySet().stream()
                .collect(Collectors.toMap(name -> name, request::text)),
            line.integer("repeat", 0)),
        Protocol.answer(line),
        line.has("failure") ? line.text("failure") : null,
        line.sections("usage", "model").stream().map(Protocol::usage).toList());
  }

  Answer replay(Step step) {
    usage.forEach(step::record);
    if (failure != null) {
      throw new IllegalStateException(failure);
    }
    return answer;
  }

  /** Holds nothing that differs between two runs with the same replies, such as a time. */
  String line() {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("format", FORMAT);
    json.put("task", question.trial().task());
    json.put("epoch", question.trial().epoch());
    json.put("round", question.round());
    json.put("arm", question.trial().arm());
    json.put("role", question.role());
    if (question.repeat() > 0) {
      json.put("repeat", question.repeat());
    }
    json.put(
        failure == null ? "answer" : "failure",
        Secrets.redact(requireNonNullElse(failure, answer.text())));
    if (answer.ending() != Answer.Ending.COMPLETE) {
      json.put("ending", answer.ending().toString());
    }
    if (!answer.toolCalls().isEmpty()) {
      json.put("toolCalls", answer.toolCalls().stream().map(RecordedReply::json).toList());
    }
    json.put("usage", usage.stream().map(RecordedReply::json).toList());
    json.put("request", question.request());
    return Json.write(json) + "\n";
  }

  private static Map<String, Object> json(ToolCall call) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("name", call.name());
    json.put("arguments", Secrets.redact(call.arguments()));
    if (call.succeeded() != null) {
      json.put("succeeded", call.succeeded());
    }
    return json;
  }

  private static Map<String, Object> json(Usage call) {
    Map<String, Object> json = new LinkedHashMap<>();
    if (call.model() != null) {
      json.put("model", call.model());
    }
    Tokens tokens = call.tokens();
    if (tokens != null) {
      json.put("input", tokens.input());
      json.put("cachedInput", tokens.cachedInput());
      json.put("cacheWrite", tokens.cacheWrite());
      json.put("output", tokens.output());
      json.put("reasoning", tokens.reasoning());
    }
    if (call.costUsd() != null) {
      json.put("costUsd", call.costUsd());
    }
    return json;
  }
}
