package dev.retake.junit;

import dev.retake.experiment.Experiment;
import dev.retake.experiment.Progress;
import dev.retake.gate.Gate;
import dev.retake.gate.GateResult;
import dev.retake.gate.Recorded;
import dev.retake.task.Tasks;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Judges a {@link CanaryGate}'s agent, or records it as the baseline. */
final class CanaryPart implements Part {
  private final Setup setup;
  private final CanaryGate declared;
  private final Folders folders;
  private final Rejection rejection;
  private final String mode;
  private volatile boolean selected;

  CanaryPart(Setup setup, CanaryGate declared) {
    this.setup = setup;
    this.declared = declared;
    folders = new Folders(setup.test(), setup.parameters());
    rejection = Rejection.of(setup);
    mode = setup.parameters().text("baseline", "");
    if (declared.baseline().isBlank()) {
      throw setup.test().error("baseline is empty. Name a folder, such as \"baselines/refunds\".");
    }
  }

  @Override
  public String name() {
    return mode.isEmpty() ? "gate" : "record the baseline";
  }

  @Override
  public boolean usesFixtures() {
    return !rejection.stands();
  }

  @Override
  public void selected() {
    selected = true;
  }

  void failUnlessSelected() {
    if (!selected) {
      throw new Failed(
          setup.test()
              + ": the selection left the gate out, so there is no verdict. Select the whole"
              + " method.");
    }
  }

  @Override
  public void execute(TestCall call) throws Exception {
    rejection.repeat();
    folders.clearReports();
    var thread = new TestThread();
    Progress progress = Progress.onStandardError();
    Experiment experiment = setup.experiment(call, thread);
    Gate.Builder builder = builder(call, experiment.toBuilder().listener(progress).build());
    Gate gate = builder.build();
    Experiment inForce = declared.against().isEmpty() ? null : inForce(experiment, gate);
    call.invokeUnlessJudging();
    try {
      if (mode.isEmpty()) {
        judge(gate, inForce, call, thread);
      } else {
        record(inForce == null ? gate : builder.arm(declared.against()).build(), thread);
      }
    } finally {
      progress.closed();
    }
  }

  private Gate.Builder builder(TestCall call, Experiment experiment) {
    String command =
        "mvn test -Dtest='%s#%s' -Dretake.baseline="
            .formatted(
                setup.test().className().replaceFirst(".*\\.", ""),
                setup.test().method().getName());
    Gate.Builder gate =
        Gate.builder(experiment)
            .recordCommands(command + "record", command + "afresh")
            .rerunAdvice("run the test again, which starts a new gate");
    if (!declared.arm().isEmpty()) {
      gate.arm(declared.arm());
    }
    if (!declared.development().isEmpty()) {
      gate.development(Tasks.find(declared.development()));
    }
    setup.hooks().call(call.instances(), gate);
    return gate.settings(setup.parameters());
  }

  private Experiment inForce(Experiment whole, Gate gate) {
    String against = declared.against();
    if (gate.experiment().arms().get(0).name().equals(against)) {
      throw setup
          .test()
          .error("\"" + against + "\" would be judged against itself. Name the candidate in arm.");
    }
    return Gate.builder(whole).arm(against).build().experiment();
  }

  private void judge(Gate gate, @Nullable Experiment inForce, TestCall call, TestThread thread)
      throws Exception {
    Path baseline = Path.of(declared.baseline());
    Function<Path, GateResult> judging =
        out -> inForce == null ? gate.judge(baseline, out) : gate.judge(inForce, baseline, out);
    // Always a fresh folder: a stored verdict can't vouch for code that may have changed since.
    GateResult result = thread.serve(() -> folders.fresh("gate", judging));
    Path reports = folders.reports();
    result.writeReports(reports);
    System.out.printf(
        "%n%s%n%n%s%n%nReports: %s%n%n", setup.test(), result, reports.toAbsolutePath());
    new Allures(setup.test()).part("gate", Map.of("verdict", result.toString()));
    thread.throwIfInterrupted();
    if (!result.passed()) {
      throw new Failed(result.toString());
    }
    setup.hooks().call(call.instances(), result);
  }

  private void record(Gate gate, TestThread thread) throws Exception {
    Path baseline = Path.of(declared.baseline());
    Recorded recorded =
        thread.serve(
            () -> mode.equals("afresh") ? gate.recordAfresh(baseline) : gate.record(baseline));
    System.out.printf("%n%s%n%n%s%n%n", setup.test(), recorded);
    thread.throwIfInterrupted();
    if (!recorded.complete()) {
      throw new Failed(recorded.message());
    }
    throw new Skipped(
        "The baseline is recorded, and nothing was judged. For a verdict, run again without"
            + " retake.baseline.");
  }

  @Override
  public void ended(@Nullable Throwable thrown) {
    rejection.remember(thrown);
  }
}
