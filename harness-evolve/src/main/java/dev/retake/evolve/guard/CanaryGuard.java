package dev.retake.evolve.guard;

import dev.retake.evolve.config.Setup;
import dev.retake.evolve.config.Subject;
import dev.retake.evolve.lineage.Action;
import dev.retake.evolve.paid.Folders;
import dev.retake.evolve.paid.Gain;
import dev.retake.evolve.paid.Purse;
import dev.retake.evolve.paid.Undecided;
import dev.retake.evolve.surface.Snapshot;
import dev.retake.experiment.Experiment;
import dev.retake.gate.Gate;
import dev.retake.gate.GateResult;
import dev.retake.input.BadInputException;
import dev.retake.report.GateReport.Verdict;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Guard 7: a gain on fresh trials of the development tasks, and then the gate's PASS. */
final class CanaryGuard {
  private static final String TRIALS = "trials";

  /** What was measured, for the lineage. It holds nothing of any canary task. */
  final Map<String, String> facts = new HashMap<>();

  private final State state;
  private final Setup setup;
  private final Purse purse;
  private final Snapshot after;
  private final int candidates;
  private long canaryTrials;

  CanaryGuard(State state, Purse purse, Snapshot after, int candidates) {
    this.state = state;
    this.purse = purse;
    this.after = after;
    this.candidates = candidates;
    setup = state.setup();
  }

  /** Throws Undecided if trials are missing; the same question then resumes them. */
  Optional<String> refusal(Snapshot control) {
    Gate gate = gate();
    try {
      gate.refuseLeaks();
    } catch (BadInputException leak) {
      // If the text is already in the files, it is for a person to remove and no fault of the
      // lesson's.
      new CanaryGuard(state, purse, state.files(), candidates).gate().refuseLeaks();
      return Optional.of("It holds text of a canary task, which would no longer be held out.");
    }
    Experiment pair = purse.paying(Gain.experiment(setup.subject(), control, after));
    Path folder = folder(Folders.key(pair, setup.goal()));
    setup.progress().accept("Measuring the gain on the development set.");
    Gain gain = Gain.measure(pair, setup.goal(), purse, folder.resolve("gain"));
    facts.put("gain", gain.toString());
    return gain.shown()
        ? againstPinned(folder).or(() -> againstInForce(folder))
        : Optional.of("No gain was shown on the development set: " + gain + ".");
  }

  /** For taking lessons away, which needs no gain. */
  Optional<String> refusalByGateAlone() {
    return againstPinned(folder(Folders.key(onCanary(after), "")));
  }

  private Optional<String> againstPinned(Path folder) {
    setup.progress().accept("Running the canary gate against the pinned baseline.");
    Path out = folder.resolve("gate-k" + candidates);
    Path recorded = setup.layout().baseline();
    return refusal(
        recorded == null ? judge(state.unlearned(), out) : gate().judge(recorded, out),
        "the pinned baseline",
        out);
  }

  /** Against the pinned baseline alone, earlier gains would hide this candidate's harm. */
  private Optional<String> againstInForce(Path folder) {
    if (state.standing().isEmpty()
        && state.files().parameters().equals(state.unlearned().parameters())) {
      return Optional.empty();
    }
    setup.progress().accept("Running the canary gate against the harness in force.");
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
            : setup.layout().state().resolve("baselines");
    return gate().judge(other, kept.resolve(Folders.key(other, "")), out);
  }

  private Optional<String> refusal(GateResult result, String against, Path out) {
    canaryTrials += result.report().candidateTrials();
    facts.put("verdict", result.verdict().name());
    facts.put("canaryTrials", String.valueOf(canaryTrials));
    facts.put("candidates", String.valueOf(candidates));
    String where = "See " + setup.layout().shown(out.resolve("gate.md")) + ".";
    if (result.verdict() == Verdict.INCONCLUSIVE && !result.report().complete()) {
      throw new Undecided("The gate is incomplete. " + where);
    }
    return result.passed()
        ? Optional.empty()
        : Optional.of(
            "The gate's verdict against %s is %s. %s".formatted(against, result.verdict(), where));
  }

  private Gate gate() {
    return setup.subject().gate(onCanary(after)).candidates(candidates).guard(purse).build();
  }

  private Experiment onCanary(Snapshot surfaces) {
    Subject subject = setup.subject();
    return purse.paying(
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
    return setup.layout().state().resolve(name);
  }
}
