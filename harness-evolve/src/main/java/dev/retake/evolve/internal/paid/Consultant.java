package dev.retake.evolve.internal.paid;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Description;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.Request;
import dev.retake.agent.Role;
import dev.retake.agent.Step;
import dev.retake.cost.Usage;
import dev.retake.evolve.internal.config.Config;
import dev.retake.evolve.internal.store.Disk;
import dev.retake.evolve.internal.store.Records;
import dev.retake.input.BadInputException;
import dev.retake.input.Json;
import dev.retake.input.Secrets;
import dev.retake.input.Text;
import dev.retake.loop.Pacing;
import dev.retake.trial.Call;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Puts questions to a model outside any trial. A usable reply is kept, so it is paid for once. */
public final class Consultant {
  public static final String PROMPT_VERSION = "v1";
  private static final String REMINDER =
      "\n\nYour last reply could not be read. Reply with the JSON object alone.";

  private final String role;
  private final Agent agent;
  private final Config config;
  private final Spending spending;
  private final Map<String, String> replies = new HashMap<>();

  record Reply(String text) {}

  public Consultant(String role, Agent agent, Config config, Spending spending) {
    this.role = role;
    this.agent = agent;
    this.config = config;
    this.spending = spending;
  }

  /**
   * Fills a bundled prompt with the data as JSON, and asks once more if the reply is unusable.
   *
   * @throws Undecided if there is no usable reply
   */
  public <T> T ask(
      String template,
      Map<String, ?> data,
      String schema,
      Function<Map<String, Object>, Optional<T>> reader) {
    String prompt = template(template).replace("{{data}}", Json.write(new TreeMap<>(data)));
    Description description = Description.of(agent);
    Path file =
        config
            .layout()
            .state()
            .resolve("replies")
            .resolve(Text.digest(description.settings() + prompt) + ".json");
    String reply = replies.get(prompt);
    if (reply == null && !description.opaque() && Files.exists(file)) {
      reply = Records.read(Disk.read(file), Reply.class, file, 1).text();
    }
    for (String ask : List.of(prompt, prompt + REMINDER)) {
      reply =
          reply == null || read(reply, reader).isEmpty()
              ? Secrets.redact(call(ask, schema))
              : reply;
    }
    String last = requireNonNull(reply);
    T value =
        read(last, reader)
            .orElseThrow(
                () ->
                    new Undecided(
                        "Two replies of the %s could not be read; the last was: %s"
                            .formatted(role, Text.head(last, 200))));
    if (replies.put(prompt, last) == null && !description.opaque()) {
      Disk.replace(file, Records.write(new Reply(last)));
    }
    return value;
  }

  private static <T> Optional<T> read(
      String reply, Function<Map<String, Object>, Optional<T>> reader) {
    return Json.objectsIn(reply).stream()
        .flatMap(json -> reader.apply(json).stream())
        .reduce((earlier, later) -> later);
  }

  private String call(String prompt, String schema) {
    Pacing pacing = config.subject().experiment().pacing();
    RetryPolicy<String> retries =
        RetryPolicy.<String>builder()
            .handleIf(Consultant::passes)
            .withMaxRetries(pacing.retries())
            .withDelayFn(
                attempt -> wait(pacing, attempt.getAttemptCount(), attempt.getLastException()))
            .build();
    try {
      return Failsafe.with(retries).get(() -> attempt(prompt, schema));
    } catch (Undecided | BadInputException e) {
      throw e;
    } catch (RuntimeException e) {
      Throwable cause = e instanceof FailsafeException ? e.getCause() : e;
      throw new Undecided(
          "The %s gave no reply: %s"
              .formatted(
                  role, cause instanceof InfrastructureException ? cause.getMessage() : cause));
    }
  }

  private String attempt(String prompt, String schema) throws Exception {
    spending.requireFunds();
    Step step = Step.alone(role, Role.JUDGE);
    boolean failed = true;
    try {
      Answer answer = agent.answer(Request.of(step, prompt).withReplySchema(schema));
      failed = false;
      return answer.ending() == Answer.Ending.COMPLETE
          ? answer.text()
          : "(" + answer.ending() + ")";
    } finally {
      for (Usage usage : step.usage().isEmpty() ? List.of(Usage.UNKNOWN) : step.usage()) {
        Usage priced = usage.priced(config.subject().experiment().rules().prices());
        spending.add(new Call(Role.JUDGE, priced, failed, false, 0, 0));
      }
    }
  }

  private static boolean passes(Throwable failure) {
    return failure instanceof IOException
        || (failure instanceof InfrastructureException outage && outage.isTemporary());
  }

  private static Duration wait(Pacing pacing, int attempts, @Nullable Throwable failure) {
    Duration backoff = pacing.backoff().multipliedBy(1L << Math.min(5, Math.max(0, attempts - 1)));
    return failure instanceof InfrastructureException outage
        ? backoff.plus(outage.retryAfter())
        : backoff;
  }

  private static String template(String name) {
    try (InputStream text =
        requireNonNull(
            Consultant.class.getResourceAsStream(name + "." + PROMPT_VERSION + ".txt"))) {
      return new String(text.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
