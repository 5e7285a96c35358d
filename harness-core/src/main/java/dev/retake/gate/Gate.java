package dev.retake.gate;

import dev.retake.experiment.Experiment;
import dev.retake.input.Fields;
import dev.retake.input.Range;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a candidate may replace a baseline. The experiment's tasks are the canary set,
 * and only one of its arms is run. Immutable.
 *
 * <pre>{@code
 * Gate.builder(inForce).build().record(baseline);
 * GateResult result = Gate.builder(proposed).build().judge(baseline, out);
 * }</pre>
 *
 * <p>What can't be judged at all, such as a missing or stale baseline, is a BadInputException.
 */
public final class Gate {
  private final GateOptions options;
  private final GatedArm gated;
  private final List<Task> development;

  private Gate(GatedArm gated, GateOptions options) {
    this.gated = gated;
    this.options = options;
    Tasks named = options.development();
    development = named == null ? List.of() : named.stream().toList();
    if (named != null) {
      HeldOut.refuseOverlap(gated.tasks(), development);
    }
  }

  public static Builder builder(Experiment experiment) {
    return new Builder(experiment);
  }

  /**
   * Records this experiment as the baseline in a folder. If the folder holds one of the same agent
   * and checks, only changed and added tasks are recorded. If there are none, and the agent or a
   * check can't be fingerprinted, all are.
   */
  public BaselineResult record(Path baseline) {
    return new BaselineUpdate(options, gated, new BaselineFolder(baseline)).record(false);
  }

  /** Records every task, whatever the folder holds. */
  public BaselineResult recordAfresh(Path baseline) {
    return new BaselineUpdate(options, gated, new BaselineFolder(baseline)).record(true);
  }

  /**
   * Judges this experiment against a stored baseline, and writes the verdict and reports to {@code
   * out}. On the same folder it resumes, or repeats its verdict.
   */
  public GateResult judge(Path baseline, Path out) {
    return judging(baseline, out).againstStored();
  }

  /**
   * Judges this experiment against one that can still be run. That one plays this one's tasks, in
   * the arm of the same name or else its first, and only as far as the gate reads. Its results are
   * kept in {@code baseline} for later gates, one at a time.
   */
  public GateResult judge(Experiment inForce, Path baseline, Path out) {
    return judging(baseline, out).against(inForce);
  }

  /**
   * Throws BadInputException if the candidate's instructions hold canary text. Judging does too.
   */
  public void refuseLeaks() {
    HeldOut.refuseLeaks(gated, development, options.allowedText());
  }

  /**
   * Deletes a gate's summary and reports, so that CI can't publish an earlier verdict for a gate
   * that is refused or killed. Judging does too.
   */
  public static void withdrawVerdict(Path out) {
    GateFiles.withdrawVerdict(out);
  }

  /** The experiment with only the arm that is judged. */
  public Experiment experiment() {
    return gated.experiment();
  }

  GatedArm gated() {
    return gated;
  }

  GateOptions options() {
    return options;
  }

  private Judging judging(Path baseline, Path out) {
    withdrawVerdict(out);
    refuseLeaks();
    return new Judging(options, gated, new BaselineFolder(baseline), out);
  }

  /** Every setting has a default. */
  public static final class Builder {
    private final Experiment experiment;
    private final Map<Ceiling, Double> ceilings = new EnumMap<>(Ceiling.class);
    private String arm;
    private double margin = Criteria.DEFAULT.margin();
    private double alpha = Criteria.DEFAULT.alpha();
    private double beta = Criteria.DEFAULT.beta();
    private int baselineRatio = Criteria.DEFAULT.baselineRatio();
    private int candidates = Criteria.DEFAULT.candidates();
    private int passes;
    private int baselineEpochs;
    private @Nullable TaskBar perTask;
    private @Nullable Tasks development;
    private List<String> allowedText = List.of();
    private @Nullable String recordWith;
    private @Nullable String afreshWith;
    private String rerun = "run the gate again on the same folder, which keeps its trials";
    private Supervisor supervisor = Supervisor.NONE;

    private Builder(Experiment experiment) {
      this.experiment = experiment;
      arm = experiment.arms().get(0).name();
    }

    /** The arm that is judged or recorded; by default the first. */
    public Builder arm(String value) {
      arm = value;
      return this;
    }

    /** The drop in the pass rate that must not get through; by default 0.10. */
    public Builder margin(double value) {
      margin = value;
      return checked();
    }

    /** How often the bets may block an unchanged candidate; by default 0.04. */
    public Builder alpha(double value) {
      alpha = value;
      return checked();
    }

    /** How often a candidate that is worse by the margin may pass; by default 0.05. */
    public Builder beta(double value) {
      beta = value;
      return checked();
    }

    /** Baseline results set against each candidate trial; by default 2. */
    public Builder baselineRatio(int value) {
      baselineRatio = value;
      return checked();
    }

    /** How many candidates are being tried, of which any might be kept; by default 1. */
    public Builder candidates(int value) {
      candidates = value;
      return checked();
    }

    /** The most passes over the set. It may be raised after INCONCLUSIVE. */
    public Builder passes(int value) {
      passes = Range.check("passes", value, 1, Epochs.MOST_PASSES);
      return this;
    }

    /** The results of each task to record; by default, as many as its noise calls for. */
    public Builder baselineEpochs(int value) {
      baselineEpochs = Range.check("baselineEpochs", value, Criteria.FIRST_EPOCHS, 100_000);
      return this;
    }

    public Builder perTask(TaskBar value) {
      perTask = value;
      return this;
    }

    /** Blocks a candidate whose mean per trial is over this multiple of the baseline's. */
    public Builder ceiling(Ceiling kind, double ratio) {
      if (!(ratio > 0)) {
        throw new IllegalArgumentException(kind.key() + " must be above 0, but was " + ratio);
      }
      ceilings.put(kind, ratio);
      return this;
    }

    /** The set that the candidate was tuned on, which the canaries must not overlap. */
    public Builder development(Tasks value) {
      development = value;
      return this;
    }

    /** Text that instructions may hold although a canary does too, such as a label. */
    public Builder allowedText(List<String> value) {
      allowedText = List.copyOf(value);
      return this;
    }

    /** The commands that messages give for recording a baseline, and for recording it afresh. */
    public Builder recordCommands(String record, String afresh) {
      recordWith = record;
      afreshWith = afresh;
      return this;
    }

    /** What messages advise after INCONCLUSIVE, for a caller that never resumes a folder. */
    public Builder rerunAdvice(String value) {
      rerun = value;
      return this;
    }

    /** Lets the caller stop each run that the gate opens. */
    public Builder supervisor(Supervisor value) {
      supervisor = value;
      return this;
    }

    /** Applies an experiment file's arm, development, candidates and gate, where present. */
    public Builder settings(Fields file) {
      GateSettings.apply(file, experiment, this);
      return this;
    }

    /** Refuses a filtered set, recorded replies, and overlap with the development set. */
    public Gate build() {
      return new Gate(
          GatedArm.of(experiment, arm),
          new GateOptions(
              criteria(),
              new EnumMap<>(ceilings),
              baselineEpochs,
              development,
              allowedText,
              recordWith,
              afreshWith,
              rerun,
              supervisor));
    }

    private Criteria criteria() {
      return new Criteria(margin, alpha, beta, baselineRatio, candidates, passes, perTask);
    }

    private Builder checked() {
      criteria();
      return this;
    }
  }
}
