package dev.retake.experiment;

import dev.retake.agent.Agent;
import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.agent.Reflector;
import dev.retake.check.Check;
import dev.retake.cost.Prices;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.input.Range;
import dev.retake.journal.Manifest;
import dev.retake.journal.Shard;
import dev.retake.loop.Pacing;
import dev.retake.loop.Player;
import dev.retake.loop.Rules;
import dev.retake.report.Results;
import dev.retake.task.Tasks;
import dev.retake.trial.Arm;
import dev.retake.trial.Budget;
import dev.retake.trial.Limits;
import dev.retake.trial.Plan;
import dev.retake.trial.Prompts;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tasks, by arms, by epochs. Immutable.
 *
 * <pre>{@code
 * Results results =
 *     Experiment.builder().tasks(tasks).agent(agent).check(Checks.exact()).build().run(folder);
 * }</pre>
 */
public final class Experiment implements Described {
  private static final int MOST_EPOCHS = 10_000;

  private final Builder settings;
  private final Tasks allTasks;
  private final Tasks tasks;
  private final Rules rules;
  private final List<Player> players;

  private Experiment(Builder from) {
    if (from.tasks == null || from.check == null) {
      throw new BadInputException(
          "The experiment has no " + (from.tasks == null ? "tasks. Set them." : "check. Set one."));
    }
    settings = from.copy();
    allTasks = from.tasks;
    tasks = from.shard == null ? from.tasks : from.shard.of(from.tasks);
    rules =
        new Rules(
            from.check,
            from.finalCheck,
            from.limits,
            from.prompts,
            from.shareFirstRound,
            from.prices,
            from.errors);
    players =
        from.arms.stream()
            .map(arm -> Player.of(arm, from.agent, from.instructions, from.reflector))
            .toList();
  }

  public static Builder builder() {
    return new Builder();
  }

  public Builder toBuilder() {
    return settings.copy();
  }

  /**
   * Runs every trial that the folder doesn't hold yet, and writes summary.json there. If the run
   * stops early, the results say that it is incomplete, and running again resumes it.
   */
  public Results run(Path folder) {
    try (Run run = open(folder)) {
      run.playAll();
      Results results = run.results();
      results.writeSummary(folder);
      return results;
    }
  }

  /**
   * Checks the set-up and opens the folder, for callers that play trials themselves or stop them.
   */
  public Run open(Path folder) {
    Description described = description();
    Preflight.check(this, described, epochs());
    Map<String, String> ofShard = shard().map(part -> part.settings(allTasks)).orElse(Map.of());
    Plan plan = Outline.plan(this, epochs(), List.of());
    return new Run(this, folder, Manifest.of(epochs(), plan, described.and(ofShard)));
  }

  /**
   * Opens a run that decides as it goes how many epochs to play, as a gate does.
   *
   * @param mostEpochs the most that it might play, by which its cost is judged beforehand
   * @param purpose further settings that must stay the same for the run to resume
   * @param notes for every report on the run
   */
  public Run openEnded(
      Path folder, int mostEpochs, Map<String, String> purpose, List<String> notes) {
    Description described = description();
    Preflight.check(this, described, mostEpochs);
    Plan plan = Outline.plan(this, 0, notes);
    return new Run(
        this, folder, Manifest.of(0, plan, described.with("purpose", Description.of(purpose))));
  }

  /** How many trials there are and the most that they can cost. Makes no call. */
  public Forecast forecast() {
    Preflight.checkTasks(this);
    return Forecaster.of(this, description().endpoints(), epochs());
  }

  public Optional<Shard> shard() {
    return Optional.ofNullable(settings.shard);
  }

  /** The tasks to be run: in a shard, only its own. */
  public Tasks tasks() {
    return tasks;
  }

  public List<Arm> arms() {
    return settings.arms;
  }

  /** The arms, each with the agent, instructions and reflector that it ends up with. */
  public List<Player> players() {
    return players;
  }

  public int epochs() {
    return settings.epochs;
  }

  public Rules rules() {
    return rules;
  }

  public Pacing pacing() {
    return settings.pacing;
  }

  public Budget budget() {
    return settings.budget;
  }

  @Nullable Dispatcher dispatcher() {
    return settings.dispatcher;
  }

  Tasks allTasks() {
    return allTasks;
  }

  List<RunListener> listeners() {
    return settings.listeners;
  }

  /** Everything but the tasks that affects a score. Pacing, budgets and prices don't. */
  @Override
  public Description description() {
    return Outline.describe(this);
  }

  /** Only tasks, an agent and a check are required. */
  public static final class Builder {
    private @Nullable Tasks tasks;
    private @Nullable Agent agent;
    private String instructions = "";
    private @Nullable Reflector reflector;
    private @Nullable Check check;
    private @Nullable Check finalCheck;
    private List<Arm> arms = List.of(Arm.SINGLE, Arm.RETRY, Arm.REFLECT);
    private int epochs = 1;
    private @Nullable Shard shard;
    private Limits limits = Limits.DEFAULT;
    private Budget budget = Budget.NONE;
    private Pacing pacing = Pacing.DEFAULT;
    private Prompts prompts = Prompts.DEFAULT;
    private Prices prices = Prices.NONE;
    private boolean shareFirstRound = true;
    private List<Class<? extends Throwable>> errors = List.of();
    private List<RunListener> listeners = List.of();
    private @Nullable Dispatcher dispatcher;

    private Builder() {}

    public Builder tasks(Tasks value) {
      tasks = value;
      return this;
    }

    public Builder agent(Agent value) {
      agent = value;
      return this;
    }

    /** Standing instructions, which a model gets as its system prompt. */
    public Builder instructions(String value) {
      instructions = value;
      return this;
    }

    /** By default, or if null, the agent is its own reflector. */
    public Builder reflector(@Nullable Reflector value) {
      reflector = value;
      return this;
    }

    public Builder check(Check value) {
      check = value;
      return this;
    }

    /** Scores the submitted answer once. The other check then only steers the loop. */
    public Builder finalCheck(@Nullable Check value) {
      finalCheck = value;
      return this;
    }

    /** By default single, retry and reflect. */
    public Builder arms(Arm... value) {
      List<String> names = Stream.of(value).map(Arm::name).toList();
      if (names.isEmpty() || Set.copyOf(names).size() < names.size()) {
        throw new IllegalArgumentException(
            "there must be at least one arm, each with a name of its own, but they were " + names);
      }
      arms = List.of(value);
      return this;
    }

    public Builder epochs(int value) {
      epochs = Range.check("epochs", value, 1, MOST_EPOCHS);
      return this;
    }

    /** Runs only one part of the tasks. A report on all the parts equals one on a whole run. */
    public Builder shard(Shard value) {
      shard = value;
      return this;
    }

    /** Changes each trial's limits, as in {@code limits(l -> l.withRounds(3))}. */
    public Builder limits(UnaryOperator<Limits> change) {
      limits = change.apply(limits);
      return this;
    }

    /** Changes the whole run's budget, as in {@code budget(b -> b.withCalls(5_000))}. */
    public Builder budget(UnaryOperator<Budget> change) {
      budget = change.apply(budget);
      return this;
    }

    /** Changes concurrency, retries or rates, as in {@code pacing(p -> p.withConcurrency(4))}. */
    public Builder pacing(UnaryOperator<Pacing> change) {
      pacing = change.apply(pacing);
      return this;
    }

    public Builder prompts(UnaryOperator<Prompts> change) {
      prompts = change.apply(prompts);
      return this;
    }

    /** Prices the calls that report tokens but no cost. */
    public Builder prices(Prices value) {
      prices = value;
      return this;
    }

    /** Turn this off for an agent that keeps state from round to round. */
    public Builder shareFirstRound(boolean value) {
      shareFirstRound = value;
      return this;
    }

    /** Counts this exception as an outage, to be retried and never scored. */
    public Builder error(Class<? extends Throwable> type) {
      errors = Stream.concat(errors.stream(), Stream.of(type)).toList();
      return this;
    }

    public Builder listener(RunListener listener) {
      listeners = Stream.concat(listeners.stream(), Stream.of(listener)).toList();
      return this;
    }

    /** Has the trials played elsewhere, and not in this process. */
    public Builder dispatcher(Dispatcher value) {
      dispatcher = value;
      return this;
    }

    /** Applies those keys of an experiment file that are present, over what is set so far. */
    public Builder settings(Fields fields) {
      ExperimentFile.apply(fields, this);
      return this;
    }

    public Experiment build() {
      return new Experiment(this);
    }

    private Builder copy() {
      var copy = new Builder();
      copy.tasks = tasks;
      copy.agent = agent;
      copy.instructions = instructions;
      copy.reflector = reflector;
      copy.check = check;
      copy.finalCheck = finalCheck;
      copy.arms = arms;
      copy.epochs = epochs;
      copy.shard = shard;
      copy.limits = limits;
      copy.budget = budget;
      copy.pacing = pacing;
      copy.prompts = prompts;
      copy.prices = prices;
      copy.shareFirstRound = shareFirstRound;
      copy.errors = errors;
      copy.listeners = listeners;
      copy.dispatcher = dispatcher;
      return copy;
    }
  }
}
