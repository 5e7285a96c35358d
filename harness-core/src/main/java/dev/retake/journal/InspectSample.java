package dev.retake.journal;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.retake.agent.Answer;
import dev.retake.agent.Role;
import dev.retake.check.CheckResult;
import dev.retake.cost.Tokens;
import dev.retake.cost.Usage;
import dev.retake.input.BadInputException;
import dev.retake.input.Text;
import dev.retake.task.TrialId;
import dev.retake.trial.Call;
import dev.retake.trial.Exchange;
import dev.retake.trial.Gap;
import dev.retake.trial.Round;
import dev.retake.trial.Stop;
import dev.retake.trial.Submission;
import dev.retake.trial.Trace;
import dev.retake.trial.Trial;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.StreamSupport;

/** One sample of an Inspect AI log, as a trial of one round. */
record InspectSample(Path file, JsonNode json) {
  private static final int HIGHEST_EPOCH = 10_000;

  String id() {
    if (!json.path("id").isValueNode() || json.path("id").isNull()) {
      throw new BadInputException(
          file + ": a sample has no id. Restore the log as Inspect wrote it.");
    }
    return json.path("id").asText();
  }

  /** Changes when the sample's question or target does. */
  String fingerprint() {
    return Text.digest(input() + '\0' + json.path("target") + '\0' + json.path("choices"));
  }

  List<String> scorers() {
    List<String> names = new ArrayList<>();
    json.path("scores").fieldNames().forEachRemaining(names::add);
    return names;
  }

  /** From 0 to 1, as Inspect's accuracy reads it; empty if the sample wasn't scored. */
  OptionalDouble score(String scorer) {
    JsonNode value = json.path("scores").path(scorer).path("value");
    if (value.isMissingNode() || value.isNull() || value.asText().equals("NaN")) {
      return OptionalDouble.empty();
    }
    double score =
        switch (value.asText().toLowerCase(Locale.ROOT)) {
          case "c", "yes", "true" -> 1;
          case "p" -> 0.5;
          case "i", "n", "no", "false" -> 0;
          default -> value.asDouble(Double.NaN);
        };
    if (!(score >= 0 && score <= 1)) {
      throw error(
          "has the score "
              + Text.head(value.toString(), 60)
              + " from \""
              + scorer
              + "\", which is no verdict. Only C, I, P, N, true, false and numbers from 0 to 1 can"
              + " be read.");
    }
    return OptionalDouble.of(score);
  }

  Trial toTrial(String model, String scorer) {
    int epoch = json.path("epoch").asInt(1);
    if (epoch < 1 || epoch > HIGHEST_EPOCH) {
      throw error("has epoch " + epoch + ", but epochs count from 1 up to " + HIGHEST_EPOCH + ".");
    }
    OptionalDouble score = score(scorer);
    boolean passed = score.orElse(0) == 1;
    JsonNode reply = json.path("output").path("choices").path(0).path("message");
    var exchange =
        new Exchange(
            null,
            null,
            input(),
            reply.isMissingNode() ? null : Answer.of(text(reply.path("content"))),
            null);
    String explanation = text(json.path("scores").path(scorer).path("explanation"));
    long latencyMs = Math.round(1000 * json.path("working_time").asDouble());
    return new Trial(
        List.of(
            new Round(
                new TrialId(id(), model, epoch),
                1,
                exchange,
                // A scorer's explanation was never shown to the model, so it is no feedback.
                score.isEmpty()
                    ? null
                    : new CheckResult(passed, score.getAsDouble(), "", explanation),
                calls(model),
                new Trace("", "", List.of(), 0, 0, latencyMs),
                score.isEmpty()
                    ? new Gap(
                        json.hasNonNull("error"),
                        json.path("error").path("message").asText("the sample has no score"))
                    : null,
                score.isEmpty()
                    ? null
                    : new Submission(passed ? Stop.PASSED : Stop.ROUNDS, 1, passed, null))));
  }

  private String input() {
    return text(json.path("input"));
  }

  /** A string, or a list of messages or of their parts. */
  private String text(JsonNode content) {
    if (content.isArray()) {
      return StreamSupport.stream(content.spliterator(), false)
          .map(part -> text(part.has("content") ? part.path("content") : part.path("text")))
          .filter(part -> !part.isEmpty())
          .collect(joining("\n\n"));
    }
    String text = content.asText("");
    return text.startsWith("attachment://")
        ? json.path("attachments").path(text.substring("attachment://".length())).asText(text)
        : text;
  }

  /** A log sums usage by model, so each model counts as one call. Other models are judges. */
  private List<Call> calls(String model) {
    List<Call> calls = new ArrayList<>();
    json.path("model_usage")
        .properties()
        .forEach(
            each ->
                calls.add(
                    call(
                        each.getKey().equals(model) ? Role.AGENT : Role.JUDGE,
                        each.getKey(),
                        each.getValue())));
    return calls.isEmpty()
        ? List.of(call(Role.AGENT, model, json.path("output").path("usage")))
        : calls;
  }

  private static Call call(Role role, String model, JsonNode usage) {
    long output = usage.path("output_tokens").asLong(-1);
    // Whether input_tokens includes the cache depends on the provider; the total always does.
    long input =
        Math.max(
            usage.path("input_tokens").asLong(-1),
            usage.path("total_tokens").asLong(-1) - Math.max(0, output));
    JsonNode cost = usage.path("total_cost");
    boolean priced = cost.isNumber() && Double.isFinite(cost.asDouble()) && cost.asDouble() >= 0;
    return new Call(
        role,
        new Usage(
            model,
            input < 0 || output < 0 ? null : Tokens.of(input, output),
            priced ? cost.decimalValue() : null,
            null),
        false,
        false,
        0,
        0);
  }

  private BadInputException error(String problem) {
    return new BadInputException(file + ": sample " + id() + " " + problem);
  }
}
