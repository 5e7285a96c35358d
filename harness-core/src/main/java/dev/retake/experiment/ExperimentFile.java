package dev.retake.experiment;

import dev.retake.agent.Reflector;
import dev.retake.check.Checks;
import dev.retake.input.Fields;
import dev.retake.journal.Shard;
import dev.retake.loop.Pacing;
import dev.retake.model.Agents;
import dev.retake.model.PriceList;
import dev.retake.task.Tasks;
import dev.retake.trial.Arm;
import dev.retake.trial.Budget;
import dev.retake.trial.Limits;
import dev.retake.trial.Prompts;
import dev.retake.trial.Strategy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads the keys of an experiment file, which JUnit's configuration parameters share. */
public final class ExperimentFile {
  /** Every key, those that only a bar or a gate reads included. */
  public static final List<String> KEYS =
      List.of(
          "tasks",
          "agent",
          "instructions",
          "reflector",
          "check",
          "finalCheck",
          "arms",
          "epochs",
          "concurrency",
          "limits",
          "budget",
          "retries",
          "backoffSeconds",
          "rateLimits",
          "prices",
          "prompts",
          "shareFirstRound",
          "shard",
          "sandbox",
          "arm",
          "minSuccessRate",
          "development",
          "candidates",
          "gate");

  private static final List<String> STRATEGIES =
      Stream.of(Strategy.values()).map(Strategy::toString).toList();

  private ExperimentFile() {}

  /** The experiment in a file, ready to be built. */
  public static Experiment.Builder read(Fields file) {
    file.allow(KEYS.toArray(String[]::new));
    boolean armsHaveAgents =
        file.has("arms")
            && file.sections("arms", "name").stream().allMatch(arm -> arm.has("agent"));
    for (String key :
        armsHaveAgents ? List.of("tasks", "check") : List.of("tasks", "agent", "check")) {
      if (!file.has(key)) {
        throw file.error(
            "\"" + key + "\" is missing. An experiment needs tasks, an agent and a check.");
      }
    }
    return Experiment.builder().settings(file);
  }

  static void apply(Fields file, Experiment.Builder builder) {
    Map<String, Consumer<String>> readers = new LinkedHashMap<>();
    readers.put("epochs", key -> builder.epochs(file.integer(key, 1)));
    readers.put("concurrency", key -> builder.pacing(p -> p.withConcurrency(file.integer(key, 0))));
    readers.put("retries", key -> builder.pacing(p -> p.withRetries(file.integer(key, 0))));
    readers.put(
        "backoffSeconds",
        key ->
            builder.pacing(
                p -> p.withBackoff(Duration.ofMillis(Math.round(file.number(key, 0) * 1000)))));
    readers.put("rateLimits", key -> builder.pacing(p -> rateLimits(file.section(key), p)));
    readers.put("limits", key -> builder.limits(limits -> limits(file.section(key), limits)));
    readers.put("budget", key -> builder.budget(budget -> runBudget(file.section(key), budget)));
    readers.put("shard", key -> builder.shard(Shard.parse(file.text(key))));
    readers.put("shareFirstRound", key -> builder.shareFirstRound(file.flag(key)));
    readers.put("prompts", key -> builder.prompts(prompts -> prompts(file.section(key), prompts)));
    readers.put("instructions", key -> builder.instructions(text(file, key)));
    readers.put(
        "arms",
        key ->
            builder.arms(
                file.sections(key, "name").stream().map(ExperimentFile::arm).toArray(Arm[]::new)));
    readers.put("agent", key -> builder.agent(Agents.from(file.section(key))));
    readers.put(
        "reflector", key -> builder.reflector(Reflector.backedBy(Agents.from(file.section(key)))));
    readers.put("check", key -> builder.check(Checks.from(file.section(key, "type"), file)));
    readers.put(
        "finalCheck", key -> builder.finalCheck(Checks.from(file.section(key, "type"), file)));
    readers.put("prices", key -> builder.prices(PriceList.from(file)));
    readers.put("tasks", key -> builder.tasks(Tasks.from(file, key)));
    readers.forEach(
        (key, reader) -> {
          if (file.has(key)) {
            file.valid(
                key,
                () -> {
                  reader.accept(key);
                  return builder;
                });
          }
        });
  }

  private static Arm arm(Fields spec) {
    spec.allow("name", "strategy", "agent", "instructions", "reflector");
    // An arm that only swaps the agent or its instructions answers once, unless it says otherwise.
    boolean ownHarness = spec.has("agent") || spec.has("instructions");
    String strategy =
        spec.has("strategy") || !ownHarness
            ? spec.choice(spec.has("strategy") ? "strategy" : "name", STRATEGIES)
            : spec.text("name");
    Arm arm =
        Arm.of(Strategy.named(strategy).orElse(Strategy.SINGLE)).named(spec.text("name", strategy));
    arm = spec.has("agent") ? arm.withAgent(Agents.from(spec.section("agent"))) : arm;
    arm = spec.has("instructions") ? arm.withInstructions(text(spec, "instructions")) : arm;
    return spec.has("reflector")
        ? arm.withReflector(Reflector.backedBy(Agents.from(spec.section("reflector"))))
        : arm;
  }

  private static Pacing rateLimits(Fields spec, Pacing pacing) {
    spec.allow("requestsPerMinute", "tokensPerMinute");
    return pacing
        .withRequestsPerMinute(spec.integer("requestsPerMinute", pacing.requestsPerMinute()))
        .withTokensPerMinute(spec.integer("tokensPerMinute", pacing.tokensPerMinute()));
  }

  private static Limits limits(Fields spec, Limits limits) {
    spec.allow("rounds", "stalledRounds", "costUsd", "tokens", "calls", "seconds");
    Limits withRounds =
        spec.valid("rounds", () -> limits.withRounds(spec.integer("rounds", limits.rounds())));
    return new Limits(
        withRounds.rounds(),
        spec.integer("stalledRounds", limits.stalledRounds()),
        budget(spec, limits.budget()));
  }

  private static Budget runBudget(Fields spec, Budget budget) {
    spec.allow("costUsd", "tokens", "calls", "seconds");
    for (String key : spec.values().keySet()) {
      // Someone who writes a budget of 0 doesn't mean "spend without limit".
      if (spec.decimal(key).signum() <= 0) {
        throw spec.error(
            key,
            "a budget must be above 0, but "
                + key
                + " was "
                + spec.text(key)
                + ". Remove it to have no limit.");
      }
    }
    return budget(spec, budget);
  }

  private static Budget budget(Fields spec, Budget budget) {
    return new Budget(
        spec.has("costUsd") ? spec.decimal("costUsd") : budget.costUsd(),
        (long) Math.ceil(spec.number("tokens", (double) budget.tokens())),
        (long) Math.ceil(spec.number("calls", (double) budget.calls())),
        spec.number("seconds", budget.seconds()));
  }

  private static Prompts prompts(Fields spec, Prompts prompts) {
    spec.allow("followUp", "reflection");
    Prompts changed =
        spec.has("followUp") ? prompts.withFollowUp(content(spec, "followUp")) : prompts;
    return spec.has("reflection") ? changed.withReflection(content(spec, "reflection")) : changed;
  }

  /** Text given in place, or as {@code {file: path}}. */
  private static String text(Fields owner, String key) {
    Fields spec = owner.section(key, "text").allow("text", "file");
    if (spec.has("file")) {
      return content(spec, "file");
    }
    String text = spec.text("text");
    if (text.matches("[\\w./-]+\\.(md|txt)")) {
      throw owner.error(
          key,
          "\""
              + text
              + "\" would be sent as the instructions themselves. To read that file, write {file: "
              + text
              + "}.");
    }
    return text;
  }

  private static String content(Fields spec, String key) {
    Path file = spec.existing(key);
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw spec.error(key, file + " can't be read as UTF-8 text (" + e + ").");
    }
  }
}
