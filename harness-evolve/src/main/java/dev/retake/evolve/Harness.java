package dev.retake.evolve;

import dev.retake.agent.Agent;
import dev.retake.evolve.config.Layout;
import dev.retake.evolve.config.Parts;
import dev.retake.evolve.config.Setup;
import dev.retake.evolve.curate.Ripeness;
import dev.retake.evolve.guard.Guards;
import dev.retake.evolve.guard.Proposal;
import dev.retake.evolve.guard.State;
import dev.retake.evolve.ledger.Episode;
import dev.retake.evolve.ledger.Observation;
import dev.retake.evolve.lesson.Lesson;
import dev.retake.evolve.lesson.Lessons;
import dev.retake.evolve.lesson.Tier;
import dev.retake.evolve.lineage.Action;
import dev.retake.evolve.lineage.Decision;
import dev.retake.evolve.lineage.Keeper;
import dev.retake.evolve.lineage.Lineage;
import dev.retake.evolve.paid.Purse;
import dev.retake.evolve.paid.Undecided;
import dev.retake.evolve.recall.Embedder;
import dev.retake.evolve.recall.Recall;
import dev.retake.evolve.store.Disk;
import dev.retake.evolve.surface.Snapshot;
import dev.retake.experiment.Experiment;
import dev.retake.task.Tasks;
import dev.retake.trial.Arm;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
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
  // The rest holds a key, canary text and answers.
  private static final String IGNORED = "*\n!.gitignore\n!lineage.jsonl\n!lineage.head\n";

  private final Setup setup;
  private final Layout layout;
  private final Observer observer;

  private Harness(Setup setup) {
    this.setup = setup;
    layout = setup.layout();
    observer = new Observer(setup);
  }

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
    prepareState();
    return observer.add(episode);
  }

  /** Enters a stored run on the development set, and returns how many of its trials were new. */
  public int observe(Path run) {
    prepareState();
    return observer.add(List.of(run));
  }

  /** Reflects on the ledger. The strongest lesson comes first. */
  public List<Lesson> lessons() {
    return setup.reflect(List.of()).all();
  }

  /** Runs the development set, reflects, and promotes what the guards allow. */
  public Evolution evolve() {
    var purse = new Purse(setup);
    try (Keeper keeper = keeper()) {
      int observed = observer.runAndAdd(purse);
      return new Evolver(setup, purse, setup.reflect(List.of()), keeper).evolve(observed);
    } catch (Undecided open) {
      return new Evolution(
          0,
          lessons().size(),
          List.of(Decision.of(Action.UNDECIDED, open.why(), List.of(), List.of())),
          "",
          purse.spent());
    }
  }

  /** As {@link #evolve}, but learns from the ledger and these stored runs, which may be none. */
  public Evolution evolveFrom(List<Path> runs) {
    try (Keeper keeper = keeper()) {
      int observed = observer.add(runs);
      return new Evolver(setup, new Purse(setup), setup.reflect(List.of()), keeper)
          .evolve(observed);
    }
  }

  /**
   * What {@link #evolveFrom} would put to the canary. Asks any curator and judge, but runs no
   * trial.
   */
  public Evolution dryRun(List<Path> runs) {
    List<Observation> more = observer.preview(runs);
    return new Evolver(setup, new Purse(setup), setup.reflect(more), null).evolve(more.size());
  }

  /** Puts one proposal to every guard, and makes it if all agree. */
  public Decision promote(Proposal proposal) {
    return decide(state -> new Guards(setup, new Purse(setup)).decide(proposal, state, 1));
  }

  /** The tier that the lesson's evidence has earned, or else the next one that has a file. */
  public Tier nextTier(String lesson) {
    return new Ripeness(state(history())).next(lesson);
  }

  /** A person's approval of the pending decision with this {@link Decision#contentDigest}. */
  public Decision approve(String digest) {
    return decide(state -> new Oversight(state).approve(digest));
  }

  /** Rejects a pending decision, by its digest, or a lesson in memory, by its id. */
  public Decision reject(String digestOrLesson, String reason) {
    return decide(state -> new Oversight(state).reject(digestOrLesson, reason));
  }

  /** Takes a lesson out of its file, back to memory, and holds it out. */
  public Decision demote(String lesson, String reason) {
    return decide(state -> new Oversight(state).demote(lesson, reason));
  }

  /**
   * Undoes the latest promotion that stands, and holds its lessons out. People's edits are kept.
   */
  public Decision rollBack(String reason) {
    return decide(state -> new Oversight(state).rollBack(null, reason));
  }

  /** Undoes the promotion with this {@link Decision#number}. */
  public Decision rollBack(int promotion, String reason) {
    return decide(state -> new Oversight(state).rollBack(promotion, reason));
  }

  /** Closes a file or folder, relative to the harness's, to the learner; "." closes all. */
  public Decision freeze(String path) {
    try (Keeper keeper = keeper()) {
      return keeper.record(new Freezer(layout, keeper.lineage()).freeze(path));
    }
  }

  /** Lifts a {@link #freeze}. It opens nothing that the zones keep closed. */
  public Decision unfreeze(String path) {
    try (Keeper keeper = keeper()) {
      return keeper.record(new Freezer(layout, keeper.lineage()).unfreeze(path));
    }
  }

  /** All that the agent should be told now: the instruction file, the rules, the notes in force. */
  public String instructions() {
    return setup.subject().instructions(files());
  }

  /** The values of the registered parameters that have one. */
  public Map<String, BigDecimal> parameters() {
    return files().parameters();
  }

  /** The judged arm, with the instructions and parameters now in force. */
  public Arm arm() {
    return setup.subject().arm(files());
  }

  /**
   * An index of the lessons that have passed the gate, as they are now. Keep it between requests.
   */
  public Recall recall() {
    return new Recaller(State.of(setup, Lessons.NONE, history())).forProduction();
  }

  /**
   * The judged arm with relevant lessons in its prompts, ungated ones too: for experiments only.
   */
  public Arm recallArm() {
    return new Recaller(state(history())).arm();
  }

  /** The judged arm against {@link #recallArm}, on the development set. */
  public Experiment recallExperiment() {
    return setup.subject().experiment().toBuilder().arms(arm(), recallArm()).build();
  }

  public Status status() {
    return new Status(state(history()));
  }

  /** Every decision, oldest first. A broken chain is a BadInputException. */
  public List<Decision> lineage() {
    return history().decisions();
  }

  /** What is damaged or out of step, each with its remedy; empty if nothing is. */
  public List<String> doctor() {
    return Doctor.examine(setup);
  }

  private Decision decide(Function<State, Decision> draft) {
    try (Keeper keeper = keeper()) {
      return keeper.record(draft.apply(state(keeper.lineage())));
    }
  }

  private Keeper keeper() {
    prepareState();
    return Keeper.open(layout.root(), layout.state(), setup.clock());
  }

  private void prepareState() {
    Path ignore = layout.state().resolve(".gitignore");
    try {
      if (!Files.exists(ignore)) {
        Files.createDirectories(layout.state());
        Files.writeString(ignore, IGNORED);
      }
    } catch (IOException e) {
      throw Disk.unwritable(ignore, e);
    }
  }

  private Lineage history() {
    return Keeper.read(layout.root(), layout.state());
  }

  private Snapshot files() {
    history(); // Finishes a decision whose writer was killed.
    return layout.read();
  }

  private State state(Lineage lineage) {
    return State.of(setup, setup.reflect(List.of()), lineage);
  }

  /** Each part replaces the file's key of the same name. */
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

    public Builder canary(Tasks value) {
      parts.canary = value;
      return this;
    }

    public Builder curator(Agent value) {
      parts.curator = value;
      return this;
    }

    /** Judges contradictions and rewordings. */
    public Builder judge(Agent value) {
      parts.judge = value;
      return this;
    }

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
    public Builder aroundRuns(dev.retake.gate.Guard value) {
      parts.aroundRuns = value;
      return this;
    }

    /** Is told, in a line, as each long step begins. */
    public Builder progress(Consumer<String> value) {
      parts.progress = value;
      return this;
    }

    public Harness build() {
      return new Harness(Setup.read(file, parts));
    }
  }
}
