package dev.retake.evolve.internal.guard;

import dev.retake.evolve.Action;
import dev.retake.evolve.internal.config.Config;
import dev.retake.evolve.internal.config.Subject;
import dev.retake.evolve.internal.paid.RunKey;
import dev.retake.evolve.internal.paid.Spending;
import dev.retake.evolve.internal.paid.Undecided;
import dev.retake.evolve.internal.surface.Snapshot;
import dev.retake.experiment.Experiment;
import dev.retake.gate.Gate;
import dev.retake.gate.GateResult;
import dev.retake.input.BadInputException;
import dev.retake.input.Text;
import dev.retake.report.Figures;
import dev.retake.report.GateReport.Verdict;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Guard 7: a gain on fresh trials of the development tasks, and then the gate's PASS. */
final class CanaryGuard {
  private static final String TRIALS = "trials";

  private final Map<String, String> facts = new HashMap<>();

  private final State state;
  private final Config config;
  private final Spending spending;
  private final Snapshot after;
  private final int candidates;
  private long canaryTrials;

  CanaryGuard(State state, Spending spending, Snapshot after, int candidates) {
    this.state = state;
    this.spending = spending;
    this.after = after;
    this.candidates = candidates;
    config = state.config();
  }

  /** What was measured, for the lineage. It holds nothing of any canary task. */
  Map<String, String> facts() {
    return facts;
  }

  /** Throws Undecided if trials are missing; the same question then resumes them. */
  Optional<String> refusal(Snapshot control) {
    Gate gate = gate(after);
    try {
      gate.refuseLeaks();
    } catch (BadInputException leak) {
      // Text that is already in the files is no fault of the lesson's, and is for a person to
      // remove.
      gate(state.files()).refuseLeaks();
      return Optional.of("It holds text of a canary task, which would no longer be held out.");
    }
    Experiment pair = spending.paying(Gain.experiment(config.subject(), control, after));
    Path folder = folder(Text.digest(RunKey.of(pair, List.of(control, after)) + config.goal()));
    config.progress().accept("Measuring the gain on the development set.");
    Gain gain = Gain.measure(pair, config.goal(), spending, folder.resolve("gain"));
    facts.put("gain", gain.toString());
    return gain.shown()
        ? againstPinned(folder).or(() -> againstInForce(folder))
        : Optional.of("No gain was shown on the development set: " + gain + ".");
  }

  Optional<String> refusalByGateAlone() {
    return againstPinned(folder(RunKey.of(onCanary(after), List.of(after))));
  }

  private Optional<String> againstPinned(Path folder) {
    config.progress().accept("Running the canary gate against the pinned baseline.");
    Path out = folder.resolve("gate-k" + candidates);
    Path recorded = config.layout().baseline();
    return refusal(
        recorded == null ? judge(state.unlearned(), out) : gate(after).judge(recorded, out),
        "the pinned baseline",
        out);
  }

  /** Against the pinned baseline alone, earlier gains would hide this candidate's harm. */
  private Optional<String> againstInForce(Path folder) {
    if (state.standing().isEmpty()
        && state.files().parameters().equals(state.unlearned().parameters())) {
      return Optional.empty();
    }
    config.progress().accept("Running the canary gate against the harness in force.");
    Path out = folder.resolve("gate-in-force-k" + candidates);
    return refusal(judge(state.files(), out), "the harness in force", out);
  }

  /** Each baseline is recorded only as far as a gate reads it. A model's is kept for the next. */
  private GateResult judge(Snapshot baseline, Path out) {
    Experiment other = onCanary(baseline);
    // Code can change unseen, and a baseline of its older, weaker self would hide a lesson's harm.
    Path kept =
        other.description().opaque()
            ? out.resolveSibling("baselines")
            : config.layout().state().resolve("baselines");
    return gate(after).judge(other, kept.resolve(RunKey.of(other, List.of(baseline))), out);
  }

  private Optional<String> refusal(GateResult result, String against, Path out) {
    canaryTrials += result.report().candidateTrials();
    facts.put("verdict", result.verdict().name());
    facts.put("canaryTrials", String.valueOf(canaryTrials));
    facts.put("candidates", String.valueOf(candidates));
    String where = "See " + config.layout().shown(out.resolve("gate.md")) + ".";
    if (result.verdict() == Verdict.INCONCLUSIVE && !result.report().complete()) {
      if (!result.error().isEmpty()) {
        // It may quote a canary, so it stays out of the lineage, which is committed.
        config.progress().accept("The gate met an error: " + Figures.plain(result.error()));
      }
      throw new Undecided("The gate is incomplete. " + where);
    }
    return result.passed()
        ? Optional.empty()
        : Optional.of(
            "The gate's verdict against %s is %s. %s".formatted(against, result.verdict(), where));
  }

  private Gate gate(Snapshot surfaces) {
    return config
        .subject()
        .gate(onCanary(surfaces))
        .candidates(candidates)
        .supervisor(spending)
        .build();
  }

  private Experiment onCanary(Snapshot surfaces) {
    Subject subject = config.subject();
    return spending.paying(
        subject.experiment().toBuilder().tasks(subject.canary()).arms(subject.arm(surfaces)));
  }

  /** A candidate gets new trials only once a decision has been reached on its old ones. */
  private Path folder(String key) {
    long decided =
        state.lineage().decisions().stream()
            .filter(
                each ->
                    each.action() != Action.UNDECIDED
                        && each.facts().getOrDefault(TRIALS, "").startsWith(TRIALS + "/" + key))
            .count();
    String name = TRIALS + "/" + key + "-" + (decided + 1);
    facts.put(TRIALS, name);
    return config.layout().state().resolve(name);
  }
}
