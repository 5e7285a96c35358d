package dev.retake.evolve;

import dev.retake.agent.Agent;
import dev.retake.evolve.internal.config.Config;
import dev.retake.evolve.internal.config.Parts;
import dev.retake.evolve.internal.guard.Guards;
import dev.retake.evolve.internal.guard.State;
import dev.retake.evolve.internal.ledger.Lessons;
import dev.retake.evolve.internal.lineage.DraftDecision;
import dev.retake.evolve.internal.lineage.Lineage;
import dev.retake.evolve.internal.lineage.LineageWriter;
import dev.retake.evolve.internal.paid.Spending;
import dev.retake.evolve.internal.surface.Snapshot;
import dev.retake.experiment.Experiment;
import dev.retake.gate.Supervisor;
import dev.retake.task.Tasks;
import dev.retake.trial.Arm;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * An agent's instructions and parameters, and what it has learned about them. Thread-safe.
 *
 * <pre>{@code
 * Harness harness = Harness.read(Path.of("harness.yaml"));
 * Evolution evolution = harness.evolve();
 * }</pre>
 *
 * <p>Only one call that can change the files runs at a time, across processes; another is refused
 * with a BadInputException. Observing and reading never wait for it.
 */
public final class Harness {
  private final Config config;
  private final Observer observer;

  private Harness(Config config) {
    this.config = config;
    observer = new Observer(config);
  }

  /** Reads a harness.yaml. A mistake in it is a BadInputException that names the line. */
  public static Harness read(Path file) {
    return builder(file).build();
  }

  /** For giving some parts in code, in place of the file's. */
  public static Builder builder(Path file) {
    return new Builder(file);
  }

  /**
   * Enters one request in the ledger. Returns false, and enters nothing, if it is a canary task.
   */
  public boolean observe(Episode episode) {
    return observer.add(episode);
  }

  /** Enters a stored run on the development set, and returns how many of its trials were new. */
  public int observe(Path run) {
    return observer.add(List.of(run));
  }

  /** Reflects on the ledger. The strongest lesson comes first. */
  public List<Lesson> lessons() {
    return config.lessons(List.of()).all();
  }

  /** Runs the development set, reflects, and promotes what the guards allow. */
  public Evolution evolve() {
    return Evolver.evolve(config, observer::runAndAdd);
  }

  /** As {@link #evolve}, but learns from the ledger and these stored runs, which may be none. */
  public Evolution evolveFrom(List<Path> runs) {
    return Evolver.evolve(config, spending -> observer.add(runs));
  }

  /**
   * What {@link #evolveFrom} would put to the canary. Asks any curator and judge, but runs no
   * trial.
   */
  public Evolution dryRun(List<Path> runs) {
    return Evolver.dryRun(config, observer.preview(runs));
  }

  /** Puts one proposal to every guard, and makes it if all agree. */
  public Decision promote(Proposal proposal) {
    var guards = new Guards(config, new Spending(config));
    return decide(lineage -> guards.decide(proposal.edits(), state(lineage), 1));
  }

  /** The tier that the lesson's evidence has earned, or else the next one that has a file. */
  public Tier nextTier(String lesson) {
    return new Ripeness(state(Lineage.read(config))).next(lesson);
  }

  /** A person's approval of the pending decision with this {@link Decision#contentDigest}. */
  public Decision approve(String digest) {
    return decide(lineage -> new Oversight(state(lineage)).approve(digest));
  }

  /** Rejects a pending decision, by its digest, or a lesson in memory, by its id. */
  public Decision reject(String digestOrLesson, String reason) {
    return decide(lineage -> new Oversight(state(lineage)).reject(digestOrLesson, reason));
  }

  /** Takes a lesson out of its file, back to memory, and holds it out. */
  public Decision demote(String lesson, String reason) {
    return decide(lineage -> new Oversight(state(lineage)).demote(lesson, reason));
  }

  /**
   * Undoes the latest promotion that stands, and holds its lessons out. People's edits are kept.
   */
  public Decision rollBack(String reason) {
    return decide(lineage -> new Rollback(config, lineage, null).draft(reason));
  }

  /** Undoes the promotion with this {@link Decision#number}. */
  public Decision rollBack(int promotion, String reason) {
    return decide(lineage -> new Rollback(config, lineage, promotion).draft(reason));
  }

  /** Closes a file or folder, relative to the harness's, to the learner; "." closes all. */
  public Decision freeze(String path) {
    return decide(lineage -> new Freezer(config.layout(), lineage).freeze(path));
  }

  /** Lifts a {@link #freeze}. It opens nothing that the zones keep closed. */
  public Decision unfreeze(String path) {
    return decide(lineage -> new Freezer(config.layout(), lineage).unfreeze(path));
  }

  /** All that the agent should be told now: the instruction file, the rules, the notes in force. */
  public String instructions() {
    return config.subject().instructions(files());
  }

  /** The values of the registered parameters that have one. */
  public Map<String, BigDecimal> parameters() {
    return files().parameters();
  }

  /** The judged arm, with the instructions and parameters now in force. */
  public Arm arm() {
    return config.subject().arm(files());
  }

  /**
   * An index of the lessons that have passed the gate, as they are now. Keep it between requests.
   */
  public Recall recall() {
    return new Recaller(State.of(config, Lessons.NONE, Lineage.read(config))).forProduction();
  }

  /**
   * The judged arm with relevant lessons in its prompts, ungated ones too: for experiments only.
   */
  public Arm recallArm() {
    return new Recaller(state(Lineage.read(config))).arm();
  }

  /** The judged arm against {@link #recallArm}, on the development set. */
  public Experiment recallExperiment() {
    return config.subject().experiment().toBuilder().arms(arm(), recallArm()).build();
  }

  public Status status() {
    return new Status(state(Lineage.read(config)));
  }

  /** Every decision, oldest first. A broken chain is a BadInputException. */
  public List<Decision> lineage() {
    return Lineage.read(config).decisions();
  }

  /** What is damaged or out of step, each with its remedy; empty if nothing is. */
  public List<String> doctor() {
    return HarnessDoctor.examine(config);
  }

  private Decision decide(Function<Lineage, DraftDecision> deciding) {
    try (LineageWriter writer = LineageWriter.open(config)) {
      return writer.record(deciding.apply(writer.lineage()));
    }
  }

  private Snapshot files() {
    Lineage.read(config); // Finishes a decision whose writer was killed.
    return config.layout().read();
  }

  private State state(Lineage lineage) {
    return State.of(config, config.lessons(List.of()), lineage);
  }

  /** A part that has a key of the same name in the file replaces it. */
  public static final class Builder {
    private final Path file;
    private final Parts parts = new Parts();

    private Builder(Path file) {
      this.file = file;
    }

    /** The agent, checks, arms and budget. Its tasks are the development set. */
    public Builder experiment(Experiment value) {
      parts.experiment = value;
      return this;
    }

    /** Held-out tasks that only the gate runs. */
    public Builder canary(Tasks value) {
      parts.canary = value;
      return this;
    }

    /** Words the edits. Without one, lessons are proposed in their own words. */
    public Builder curator(Agent value) {
      parts.curator = value;
      return this;
    }

    /** Judges contradictions and rewordings. */
    public Builder judge(Agent value) {
      parts.judge = value;
      return this;
    }

    /** Makes recall rank by meaning, in place of keywords. */
    public Builder embeddings(Embedder value) {
      parts.embedder = value;
      return this;
    }

    /**
     * Makes the agent for some values of the registered parameters. One that has none is absent.
     */
    public Builder tuning(Function<Map<String, BigDecimal>, Agent> value) {
      parts.tuning = value;
      return this;
    }

    public Builder clock(Clock value) {
      parts.clock = value;
      return this;
    }

    /** Wraps each run of trials, so that a caller can stop it, as on Ctrl-C. */
    public Builder supervisor(Supervisor value) {
      parts.supervisor = value;
      return this;
    }

    /** Is told of each long step as it begins, and of a gate's error, which may quote a canary. */
    public Builder progress(Consumer<String> value) {
      parts.progress = value;
      return this;
    }

    public Harness build() {
      return new Harness(Config.read(file, parts));
    }
  }
}
