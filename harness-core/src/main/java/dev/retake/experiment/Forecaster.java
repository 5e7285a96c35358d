package dev.retake.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.retake.agent.Description;
import dev.retake.cost.Endpoint;
import dev.retake.cost.Price;
import dev.retake.cost.Tokens;
import dev.retake.loop.Player;
import dev.retake.loop.Rules;
import dev.retake.task.Task;
import dev.retake.trial.Strategy;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Works out a forecast. A token is at least a byte, which bounds every prompt from above. */
final class Forecaster {
  // The loop's and the judge's wording, the feedback, and the summary of older reflections.
  private static final long WORDING_TOKENS = 4_000;
  private static final long CHAT_MARKUP_TOKENS = 50;
  // One answer and four reflections.
  private static final int REPLIES_QUOTED = 5;

  private final Experiment experiment;
  private final long uses;
  private final long taskBytes;
  private final long longestReply;
  private long calls;
  private long remoteCalls;
  private BigDecimal cost = BigDecimal.ZERO;
  private String unbounded = "";

  private Forecaster(Experiment experiment, List<Endpoint> endpoints, int epochs) {
    this.experiment = experiment;
    uses = (long) experiment.tasks().size() * epochs;

    longestReply =
        endpoints.stream()
            .mapToLong(each -> requireNonNullElse(each.maxOutputTokens(), 0))
            .max()
            .orElse(0);
    long bytes = 0;
    for (Task task : experiment.tasks()) {
      bytes += bytes(task.input()) + (task.has("expected") ? bytes(task.expected()) : 0);
    }
    taskBytes = bytes * epochs;
  }

  static Forecast of(Experiment experiment, List<Endpoint> endpoints, int epochs) {
    var forecaster = new Forecaster(experiment, endpoints, epochs);
    experiment.players().forEach(forecaster::add);
    BigDecimal most = forecaster.unbounded.isEmpty() ? forecaster.cost : null;
    return new Forecast(
        forecaster.uses * experiment.arms().size(),
        forecaster.calls,
        forecaster.remoteCalls,
        most,
        forecaster.unbounded,
        experiment.budget());
  }

  private void add(Player player) {
    Rules rules = experiment.rules();
    List<Player> players = experiment.players();
    boolean paysFirstRound =
        !rules.shareFirstRound()
            || players.get(Outline.harnessNumber(player, players)).equals(player);
    int first = paysFirstRound ? 1 : 0;
    int later = player.arm().rounds(rules.limits()) - 1;
    long plain = bytes(player.instructions()) + CHAT_MARKUP_TOKENS;
    long withHistory =
        plain
            + WORDING_TOKENS
            + bytes(rules.prompts().followUp())
            + bytes(rules.prompts().reflection())
            + REPLIES_QUOTED * longestReply;
    add(player.agent(), true, first, plain);
    add(
        player.agent(),
        true,
        later,
        player.arm().strategy() == Strategy.RETRY ? plain : withHistory);
    add(player.reflector(), true, later, withHistory);
    add(rules.check(), false, first + later, WORDING_TOKENS + longestReply);
    add(rules.finalCheck(), false, 1, WORDING_TOKENS + longestReply);
  }

  /**
   * Adds a part that is used so many times in each trial, with so many tokens beyond the task's.
   */
  private void add(@Nullable Object part, boolean alwaysCalls, int times, long extraTokens) {
    if (part == null || times == 0) {
      return;
    }
    Description description = Description.of(part);
    if (description.endpoints().isEmpty() && alwaysCalls) {
      calls += uses * times;
      unbounded =
          description.opaque()
              ? "the agent or reflector is code of your own, whose price isn't known beforehand"
              : unbounded;
    }
    // Settings hold any system prompt, tools or rubric that go with each call.
    long fixed =
        extraTokens + description.settings().values().stream().mapToLong(Forecaster::bytes).sum();
    for (Endpoint endpoint : description.endpoints()) {
      long each = (long) times * endpoint.callsPerUse();
      calls += uses * each;
      remoteCalls += endpoint.remote() ? uses * each : 0;
      addCost(endpoint, each * (taskBytes + uses * fixed), uses * each);
    }
  }

  private void addCost(Endpoint endpoint, long inputTokens, long replies) {
    Optional<Price> price = Preflight.price(endpoint, experiment.rules().prices());
    Integer output = endpoint.maxOutputTokens();
    if (price.isEmpty() || output == null) {
      unbounded =
          "\""
              + endpoint.model()
              + (price.isEmpty() ? "\" has no price" : "\" has no limit on its output tokens");
      return;
    }
    BigDecimal fresh = price.get().of(Tokens.of(inputTokens, replies * output));
    cost =
        cost.add(
            fresh.max(
                price.get().of(new Tokens(inputTokens, 0, inputTokens, replies * output, 0))));
  }

  private static long bytes(String text) {
    return text.getBytes(UTF_8).length;
  }
}
