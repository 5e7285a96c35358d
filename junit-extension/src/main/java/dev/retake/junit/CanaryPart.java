package dev.retake.junit;

import dev.retake.experiment.Experiment;
import dev.retake.experiment.Progress;
import dev.retake.gate.BaselineResult;
import dev.retake.gate.Gate;
import dev.retake.gate.GateResult;
import dev.retake.task.Tasks;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges a {@link CanaryGate}'s agent, or records it as the baseline. */
final class CanaryPart extends Part {
  private final TestSetup setup;
  private final CanaryGate declared;
  private final TestFolders folders;
  private final Rejection rejection;
  private final String mode;
  private volatile boolean selected;

  CanaryPart(TestSetup setup, CanaryGate declared) {
    super(setup.parameters().has("baseline") ? "record the baseline" : "gate");
    this.setup = setup;
    this.declared = declared;
    folders = new TestFolders(setup.test(), setup.parameters());
    rejection = Rejection.of(setup);
    mode = setup.parameters().text("baseline", "");
    if (declared.baseline().isBlank()) {
      throw setup.test().error("baseline is empty. Name a folder, such as \"baselines/refunds\".");
    }
  }

  /** As the test's only part, so that no selection can pass on less than the whole gate. */
  Stream<Part> alone() {
    return Stream.<Part>of(this).onClose(this::failUnlessSelected);
  }

  @Override
  boolean usesFixtures() {
    return !rejection.stands();
  }

  @Override
  void selected() {
    selected = true;
  }

  private void failUnlessSelected() {
    if (!selected) {
      throw new Failed(
          setup.test()
              + ": the selection left the gate out, so there is no verdict. Select the whole"
              + " method.");
    }
  }

  @Override
  void execute(TestCall call) throws Exception {
    rejection.repeat();
    folders.clearReports();
    var thread = new TestThread();
    Experiment experiment = setup.experiment(call, thread);
    Gate.Builder builder =
        builder(call, experiment.toBuilder().listener(Progress.onStandardError()).build());
    Gate gate = builder.build();
    Experiment inForce = declared.against().isEmpty() ? null : inForce(experiment, gate);
    call.invokeUnlessJudging();
    if (mode.isEmpty()) {
      judge(gate, inForce, call, thread);
    } else {
      record(inForce == null ? gate : builder.arm(declared.against()).build(), thread);
    }
  }

  private Gate.Builder builder(TestCall call, Experiment experiment) {
    String command = BuildTool.running().commandToRun(setup.test()) + " -Dretake.baseline=";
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
    // An arm chosen for other tests' bars must not give the candidate more tries.
    return gate.settings(setup.parameters().without("arm"));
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
    new OptionalAllure(setup.test()).part("gate", Map.of("verdict", result.toString()));
    thread.throwIfInterrupted();
    if (!result.passed()) {
      throw new Failed(result.toString());
    }
    setup.hooks().call(call.instances(), result);
  }

  private void record(Gate gate, TestThread thread) throws Exception {
    Path baseline = Path.of(declared.baseline());
    BaselineResult recorded =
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
  void ended(@Nullable Throwable thrown) {
    rejection.remember(thrown);
  }
}
