package dev.retake.model;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.retake.agent.Answer;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.agent.ToolCall;
import dev.retake.cost.Usage;
import dev.retake.input.Json;
import dev.retake.input.Secrets;
import dev.retake.input.Text;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a chat completion, or the error that came in its place. */
final class ChatReply {
  private final String source;
  private final HttpResponse<CappedText> response;
  private final LooseJson json;
  private final LooseJson choice;

  ChatReply(String source, HttpResponse<CappedText> response) {
    this.source = source;
    this.response = response;
    json = LooseJson.parse(response.body().text());
    choice = json.get("choices").first();
  }

  Optional<ProviderError> error() {
    if (response.statusCode() / 100 != 2) {
      return Optional.of(ProviderError.of(source, response));
    }
    // A gateway that has already sent its 200 puts the real status in the body.
    LooseJson error = json.get("error").or(choice.get("error"));
    if (!error.present()) {
      return Optional.empty();
    }
    String code = error.get("code").text();
    int status =
        code.matches("[45]\\d\\d")
            ? Integer.parseInt(code)
            : error.get("type").text().equals("invalid_request_error") ? 400 : 502;
    String body = Json.write(Map.of("error", requireNonNull(error.value())));
    return Optional.of(new ProviderError(source, status, body, response.headers().map()));
  }

  /** Empty if nothing suggests that the call was served. */
  Optional<Usage> usage(String model) {
    Map<String, Object> raw = json.get("usage").map();
    if (raw.isEmpty() && !response.body().cut() && !choice.present()) {
      return Optional.empty();
    }
    // Prices go by the name that was asked for, but an audit needs the snapshot that answered.
    String served = json.get("model").text();
    if (!raw.isEmpty() && !served.isEmpty() && !served.equals(model)) {
      raw.put("served_by", served.startsWith("/") ? served.replaceFirst(".*/", "") : served);
    }
    return Optional.of(ProviderUsage.read(model, raw));
  }

  Answer answer() {
    if (response.body().cut()) {
      return Answer.of("").withEnding(Answer.Ending.TRUNCATED);
    }
    LooseJson message = choice.get("message");
    if (!message.present() && !choice.get("finish_reason").present()) {
      throw noCompletion();
    }
    Answer.Ending ending = FinishReason.ending(choice.get("finish_reason").text());
    String refusal = message.get("refusal").text();
    if (!refusal.isBlank()) {
      return Answer.of(refusal).withEnding(Answer.Ending.REFUSED);
    }
    String text =
        message.get("content").items().stream()
            .map(part -> part.value() instanceof Map ? part.get("text").text() : part.text())
            .collect(joining());
    List<ToolCall> calls =
        message.get("tool_calls").items().stream()
            .map(call -> call.get("function").or(call.get("custom")))
            .map(
                f ->
                    ToolCall.of(f.get("name").text(), f.get("arguments").or(f.get("input")).text()))
            .toList();
    return new Answer(text, calls, ending);
  }

  private InfrastructureException noCompletion() {
    String body = Secrets.redact(response.body().text()).strip();
    return new InfrastructureException(
        body.startsWith("<") ? Kind.FATAL : Kind.TRANSIENT,
        "%s sent no chat completion, but \"%s\". Check its baseUrl, which often ends in /v1."
            .formatted(source, Text.head(body.replaceAll("\\s+", " "), 200)));
  }
}
