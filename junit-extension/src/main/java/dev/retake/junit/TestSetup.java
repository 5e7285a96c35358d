package dev.retake.junit;

import dev.retake.agent.Agent;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.experiment.Experiment;
import dev.retake.input.Fields;
import dev.retake.loop.Player;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import dev.retake.trial.Arm;
import dev.retake.trial.Strategy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Builds a test's experiment from its annotation, fields, hooks and configuration parameters. */
final class TestSetup {
  private static final String[] APPLIED_HERE = {"tasks", "arms", "shard"};
  // The builder has no getters, so stand-ins show what the test has left unset.
  private static final Tasks NO_TASKS = Tasks.of(Task.of("unset", "unset"));
  private static final Agent NO_AGENT =
      request -> {
        throw new IllegalStateException("no agent");
      };
  private static final Check NO_CHECK = attempt -> CheckResult.pass();

  private final TestMethod test;
  private final Declaration declared;
  private final Overrides overrides;
  private final Hooks hooks;
  private final Tasks tasks;

  TestSetup(ExtensionContext context, Declaration declared) {
    this.declared = declared;
    test = TestMethod.of(context);
    overrides = new Overrides(Parameters.read(context));
    hooks = new Hooks(test, overrides);
    tasks = declared.tasks().isEmpty() ? NO_TASKS : Tasks.find(declared.tasks());
    Fields given = parameters();
    if (given.has("sandbox") && !given.has("check") && !given.has("finalCheck")) {
      throw given.error(
          "retake.sandbox only applies to retake.check and retake.finalCheck. For a check made in"
              + " code, use withSandbox.");
    }
  }

  TestMethod test() {
    return test;
  }

  Hooks hooks() {
    return hooks;
  }

  Fields parameters() {
    return overrides.parameters();
  }

  /**
   * The experiment as far as it is known without an instance: good for listing, not for playing.
   */
  Experiment draft() {
    return withChosenTasks(build(List.of()));
  }

  /** The draft's arms before {@code retake.arms} picks from them. */
  List<Arm> ownArms() {
    return fromCode(List.of()).build().arms();
  }

  /** The experiment to play. The body's own part of the judging is handed to the test's thread. */
  Experiment experiment(TestCall call, TestThread thread) {
    return playable(withChosenTasks(build(call.instances())), call, thread);
  }

  /** As {@link #experiment}, for a run that has its tasks: choosing them reads them all. */
  Experiment agentsAndChecks(TestCall call, TestThread thread) {
    return playable(build(call.instances()), call, thread);
  }

  private Experiment playable(Experiment built, TestCall call, TestThread thread) {
    requireAgents(built);
    return withBody(built, call, thread);
  }

  private void requireAgents(Experiment built) {
    for (Player player : built.players()) {
      if (NO_AGENT.equals(player.arm().agent())) {
        throw test.error(
            "there is no arm \"%s\". Use one of %s, or define it in a @Configure method."
                .formatted(player.name(), List.of(Strategy.values())));
      }
      if (NO_AGENT.equals(player.agent())) {
        throw test.error(
            "there is no agent. Add a field such as \"@UnderTest Agent agent = request ->"
                + " Answer.of(...)\".");
      }
    }
    if (overrides.replacesAgent() && built.arms().stream().allMatch(arm -> arm.agent() != null)) {
      throw test.error(
          "every arm has an agent of its own, so retake.model or retake.agent would replace none."
              + " Remove the parameter, or leave this test out.");
    }
  }

  private Experiment withBody(Experiment built, TestCall call, TestThread thread) {
    Check hooked = built.rules().check();
    if (!call.judges()) {
      if (hooked.equals(NO_CHECK)) {
        throw test.error(
            "nothing judges the answers. Give the method an Attempt parameter, or set a check in a"
                + " @Configure method.");
      }
      return built;
    }
    LateAssertions.refuse(test);
    var body =
        new BodyCheck(
            call,
            hooked.equals(NO_CHECK) ? null : hooked,
            declared.concurrentBody() ? null : thread);
    return built.toBuilder().check(body).build();
  }

  private Experiment.Builder fromCode(List<Object> instances) {
    Experiment.Builder builder = Experiment.builder().tasks(tasks).agent(NO_AGENT).check(NO_CHECK);
    try {
      builder.epochs(declared.epochs());
      if (!declared.arms().isEmpty()) {
        builder.arms(declared.arms().stream().map(TestSetup::placeholder).toArray(Arm[]::new));
      }
    } catch (IllegalArgumentException e) {
      throw test.error(e.getMessage() + ".");
    }
    if (!overrides.replacesAgent()) {
      UnderTestFields.apply(test, instances, builder);
    }
    hooks.call(instances, builder);
    return builder;
  }

  private Experiment build(List<Object> instances) {
    Experiment.Builder builder = fromCode(instances);
    Experiment coded = builder.settings(parameters().without(APPLIED_HERE)).build();
    // A canary gate judges its first arm, and a choice made for other tests must not change that.
    if (parameters().has("arms") && !test.isCanaryGate()) {
      parameters().valid("arms", () -> builder.arms(chosenArms(coded.arms())));
    }
    return builder.build();
  }

  private Experiment withChosenTasks(Experiment coded) {
    Experiment.Builder builder = coded.toBuilder();
    Tasks chosen = coded.tasks().overriddenBy(parameters(), "tasks");
    if (chosen.equals(NO_TASKS)) {
      throw test.error(
          "there are no tasks. Name a file in the annotation, or set them in a static @Configure"
              + " method.");
    }
    if (!chosen.equals(coded.tasks())) {
      builder.tasks(chosen);
    }
    // A shard is a part of the tasks that the other parameters chose.
    return parameters().has("shard")
        ? builder.settings(Parameters.of(Map.of("shard", parameters().text("shard")))).build()
        : builder.build();
  }

  /** {@code retake.arms} picks from the test's own arms and the built-in ones. */
  private Arm[] chosenArms(List<Arm> coded) {
    Map<String, Arm> known = new LinkedHashMap<>();
    Stream.concat(Stream.of(Strategy.values()).map(Arm::of), coded.stream())
        .forEach(arm -> known.put(arm.name(), arm));
    return parameters().texts("arms").stream()
        .map(name -> known.get(Parameters.of(Map.of("arm", name)).choice("arm", known.keySet())))
        .toArray(Arm[]::new);
  }

  private static Arm placeholder(String name) {
    return Strategy.named(name)
        .map(Arm::of)
        .orElseGet(() -> Arm.SINGLE.named(name).withAgent(NO_AGENT));
  }
}
