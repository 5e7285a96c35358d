package dev.retake.model;

import static java.util.Objects.requireNonNull;

import dev.retake.agent.Answer;
import dev.retake.agent.History;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.agent.Reflection;
import dev.retake.agent.Request;
import dev.retake.agent.Step;
import dev.retake.cost.Tokens;
import dev.retake.cost.Usage;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.input.Json;
import dev.retake.input.Secrets;
import dev.retake.input.Text;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The JSON that command and HTTP agents are sent, and what they may send back. */
final class Protocol {
  private static final int FORMAT = 1;
  private static final String FAILED = "failed";
  private static final List<String> KINDS =
      List.of("transient", "rate_limit", "permanent", "fatal", FAILED);

  private Protocol() {}

  static Map<String, Object> request(Request request) {
    History history = request.history();
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("format", FORMAT);
    json.put("task", request.task());
    json.put("arm", request.step().trial().arm());
    json.put("epoch", request.epoch());
    json.put("round", request.round());
    json.put("role", request.step().role().toString());
    json.put("instructions", request.instructions());
    json.put("input", request.input());
    json.put("prompt", request.prompt());
    json.put(
        "history",
        Map.of(
            "answer", history.answer(),
            "feedback", history.feedback(),
            "reflections", history.reflections().stream().map(Protocol::reflection).toList(),
            "summary", history.summary()));
    if (request.replySchema() != null) {
      json.put("replySchema", requireNonNull(Json.read(request.replySchema())));
    }
    return json;
  }

  private static Map<String, String> reflection(Reflection reflection) {
    return Map.of(
        "root_cause", reflection.rootCause(),
        "concrete_fix", reflection.concreteFix(),
        "keep_content", reflection.keepContent());
  }

  /** Whether a reply reports a failure in this protocol's terms. */
  static boolean reportsError(LooseJson reply) {
    return reply.get("error").get("kind").present();
  }

  /** Records the reply's usage, then returns its answer or throws the failure that it reports. */
  static Answer answer(CappedText body, Step step, String source) {
    if (body.cut()) {
      return Answer.of(body.text()).withEnding(Answer.Ending.TRUNCATED);
    }
    LooseJson json = LooseJson.parse(body.text());
    if (!json.map().containsKey("answer") && !reportsError(json)) {
      return Answer.of(body.text().replaceFirst("\\r?\\n\\z", ""));
    }
    recordUsage(json, step, source);
    try {
      Fields reply = Fields.of(json.map(), "The reply of " + source);
      if (reportsError(json)) {
        throw failure(reply.section("error"), source);
      }
      return answer(reply);
    } catch (BadInputException e) {
      throw broken(e);
    }
  }

  /** A mistake in the protocol will recur, so it stops the run before more is spent. */
  private static InfrastructureException broken(BadInputException mistake) {
    return new InfrastructureException(Kind.FATAL, String.valueOf(mistake.getMessage()));
  }

  /** Reads {@code answer}, {@code toolCalls} and {@code ending}. */
  static Answer answer(Fields reply) {
    return Answer.from(new LooseJson(reply.values()).get("answer").text(), reply);
  }

  static void recordUsage(LooseJson reply, Step step, String source) {
    try {
      for (LooseJson call : reply.get("usage").items()) {
        step.record(usage(Fields.of(call.map(), "The usage that " + source + " reported")));
      }
    } catch (BadInputException e) {
      throw broken(e);
    }
  }

  /** Reads one call's usage: Retake's own fields, or else a provider's object as it came. */
  static Usage usage(Fields call) {
    String model = call.has("model") ? call.text("model") : null;
    Usage usage;
    if (call.has("input") || call.has("output")) {
      call.allow("model", "input", "cachedInput", "cacheWrite", "output", "reasoning", "costUsd");
      usage = new Usage(model, call.valid("input", () -> tokens(call)), null, null);
    } else {
      Map<String, Object> raw = new LinkedHashMap<>(call.values());
      raw.keySet().removeAll(List.of("model", "costUsd"));
      usage = ProviderUsage.read(model, raw);
    }
    return call.has("costUsd")
        ? call.valid("costUsd", () -> usage.withCost(call.decimal("costUsd")))
        : usage;
  }

  private static Tokens tokens(Fields call) {
    return new Tokens(
        call.decimal("input").longValue(),
        call.integer("cachedInput", 0),
        call.integer("cacheWrite", 0),
        call.decimal("output").longValue(),
        call.integer("reasoning", 0));
  }

  private static RuntimeException failure(Fields error, String source) {
    String kind = error.choice("kind", KINDS);
    String message =
        source + " reported: " + Text.head(Secrets.redact(error.text("message", kind)), 800);
    if (kind.equals(FAILED)) {
      return new IllegalStateException(message);
    }
    long millis = Math.round(1000 * Math.max(0, error.number("retryAfterSeconds", 0)));
    return new InfrastructureException(
        Kind.valueOf(kind.toUpperCase(Locale.ROOT)), message, Duration.ofMillis(millis), null);
  }
}
