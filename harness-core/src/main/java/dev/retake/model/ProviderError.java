package dev.retake.model;

import dev.retake.agent.Answer;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.agent.Step;
import dev.retake.cost.Usage;
import dev.retake.input.Secrets;
import dev.retake.input.Text;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A provider's error reply, and whose fault it is. */
public final class ProviderError {
  private static final Pattern SPENT =
      anyOf(
          "insufficient_quota",
          "enforced_spend_limit_reached",
          "quotaId\"?\\s*[:=]\\s*\"?[\\w-]*PerDay",
          "insufficient balance",
          "credit balance",
          "api usage limits",
          "\"code\"\\s*:\\s*\"?1113\\b");
  private static final Pattern TOO_LONG =
      anyOf(
          "context[ _](length|size|window|limit)",
          "prompt (is )?too long",
          "input is too long",
          "maximum model length",
          "input token count.{0,40} exceeds",
          "string_above_max_length",
          "prompt exceeds max length");
  // This also mentions the context size, but a setting is at fault, not the prompt.
  private static final Pattern LIMIT_TOO_LARGE = Pattern.compile("_tokens'? is too large");
  private static final Pattern FILTERED =
      anyOf(
          "content_?filter(?!_error)",
          "content_policy_violation",
          "invalid_prompt",
          "flagged_input",
          "content exists risk",
          "\"code\"\\s*:\\s*\"?1301\\b");
  private static final Pattern RETRY_DELAY =
      Pattern.compile("retryDelay\"?\\s*[:=]\\s*\"?(\\d+(?:\\.\\d+)?)s");

  private final String source;
  private final int status;
  private final String body;
  private final Map<String, List<String>> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** The source, such as a model's name, begins each message. */
  public ProviderError(String source, int status, String body, Map<String, List<String>> headers) {
    this.source = source;
    this.status = status;
    this.body = Text.head(Secrets.redact(body), 20_000);
    this.headers.putAll(headers);
  }

  static ProviderError of(String source, HttpResponse<CappedText> response) {
    return new ProviderError(
        source, response.statusCode(), response.body().text(), response.headers().map());
  }

  /**
   * Ends a call that met this error. A filtered prompt gives a refused answer. A prompt over the
   * context size is the agent's failure, and throws IllegalStateException. All else throws
   * InfrastructureException.
   */
  public Answer settle(Step step) {
    if (filtered()) {
      // Providers may charge for a filtered prompt, and don't say how much.
      step.record(Usage.UNKNOWN);
      return Answer.of(detail()).withEnding(Answer.Ending.REFUSED);
    }
    if (tooLong()) {
      step.record(Usage.FREE);
      throw new IllegalStateException("The prompt is too long for " + source + ": " + detail());
    }
    throw asException();
  }

  InfrastructureException asException() {
    Kind kind = kind();
    String message = "%s answered %d: %s".formatted(source, status, detail());
    return new InfrastructureException(
        kind, kind == Kind.FATAL ? message + "\n" + advice() : message, retryAfter(), null);
  }

  private static Pattern anyOf(String... wordings) {
    return Pattern.compile(String.join("|", wordings), Pattern.CASE_INSENSITIVE);
  }

  /** Whether a parameter may be to blame. */
  boolean rejectsRequest() {
    return (status == 400 || status == 422) && !filtered() && !tooLong() && !says(SPENT);
  }

  boolean says(Pattern words) {
    return words.matcher(body).find();
  }

  private boolean filtered() {
    return (status == 400 || status == 403) && says(FILTERED);
  }

  private boolean tooLong() {
    boolean rejected = status == 400 || status == 422;
    return status == 413 || (rejected && says(TOO_LONG) && !says(LIMIT_TOO_LARGE));
  }

  private boolean spent() {
    return says(SPENT) || (status == 402 && header("Retry-After").isEmpty());
  }

  private Kind kind() {
    if (spent()) {
      return Kind.FATAL;
    }
    String shouldRetry = header("x-should-retry");
    boolean limited = status == 429 || status == 402;
    if (!limited && status < 500 && status != 408 && status != 409) {
      return shouldRetry.equals("true") ? Kind.TRANSIENT : Kind.FATAL;
    }
    if (shouldRetry.equals("false")) {
      return Kind.PERMANENT;
    }
    return limited ? Kind.RATE_LIMIT : Kind.TRANSIENT;
  }

  private String advice() {
    if (spent()) {
      return "The quota or balance is spent. Top it up, then run again to resume.";
    }
    if (status < 400) {
      return "Redirects are not followed, as they would pass the key on. Give the final address.";
    }
    return switch (status) {
      case 401, 403 -> "Check the API key, and that it may use this model.";
      case 404, 405 ->
          "Check the model's name and the address, which for a model often ends in /v1.";
      default -> "Check the model's name and key, and fix or remove the parameter that it rejects.";
    };
  }

  private String detail() {
    LooseJson json = LooseJson.parse(body).first();
    LooseJson error = json.get("error").or(json);
    String code = error.get("code").or(error.get("type")).text();
    String message = error.get("message").or(error).or(new LooseJson(body)).text();
    // OpenRouter keeps the words of the provider behind it here.
    String all = message + " " + error.get("metadata").get("raw").text();
    String line = Text.head(all.strip().replaceAll("\\s+", " "), 400);
    return code.matches("[A-Za-z_]{1,60}") ? line + " (" + code + ")" : line;
  }

  private Duration retryAfter() {
    Matcher inBody = RETRY_DELAY.matcher(body);
    return delay(header("retry-after-ms"), 1)
        .or(() -> delay(header("Retry-After"), 1000))
        .or(() -> until(header("Retry-After")))
        .or(() -> inBody.find() ? delay(inBody.group(1), 1000) : Optional.empty())
        .orElse(Duration.ZERO);
  }

  private static Optional<Duration> delay(String number, int millisEach) {
    return number.matches("\\d{1,12}(\\.\\d+)?")
        ? Optional.of(Duration.ofMillis(Math.round(Double.parseDouble(number) * millisEach)))
        : Optional.empty();
  }

  private static Optional<Duration> until(String date) {
    try {
      Instant then = ZonedDateTime.parse(date, DateTimeFormatter.RFC_1123_DATE_TIME).toInstant();
      return Optional.of(Duration.between(Instant.now(), then)).filter(wait -> !wait.isNegative());
    } catch (DateTimeParseException e) {
      return Optional.empty();
    }
  }

  private String header(String name) {
    return headers.getOrDefault(name, List.of()).stream().findFirst().orElse("").strip();
  }
}
