package dev.retake.evolve.internal.config;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.retake.agent.Agent;
import dev.retake.evolve.internal.store.Disk;
import dev.retake.evolve.internal.surface.ManagedBlock;
import dev.retake.evolve.internal.surface.Parameter;
import dev.retake.evolve.internal.surface.Snapshot;
import dev.retake.evolve.internal.surface.Surfaces;
import dev.retake.experiment.Experiment;
import dev.retake.experiment.ExperimentFile;
import dev.retake.gate.Gate;
import dev.retake.input.Fields;
import dev.retake.loop.Player;
import dev.retake.model.Model;
import dev.retake.task.Tasks;
import dev.retake.trial.Arm;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The agent whose harness evolves, with its checks and both sets of tasks.
 *
 * @param experiment its tasks are the development set
 * @param judged the arm that stands for production
 * @param preamble the experiment's own instructions, if they aren't a surface's text
 * @param tuning makes the agent for some values of the registered parameters
 * @param gateSettings applies the gate's settings
 */
public record Subject(
    Experiment experiment,
    Player judged,
    String preamble,
    Tasks canary,
    @Nullable Function<Map<String, BigDecimal>, Agent> tuning,
    UnaryOperator<Gate.Builder> gateSettings) {

  static Subject from(
      Fields file, @Nullable Fields experimentFile, HarnessLayout layout, Parts parts) {
    Experiment experiment =
        withCeiling(
            file.section("limits"),
            parts.experiment != null
                ? parts.experiment
                : ExperimentFile.read(requireNonNull(experimentFile)).build());
    Fields settings =
        experimentFile != null ? experimentFile : Fields.of(Map.of(), "The experiment");
    List<String> arms = experiment.arms().stream().map(Arm::name).toList();
    Fields naming = file.has("arm") ? file : settings;
    Player judged =
        experiment.players().get(naming.has("arm") ? arms.indexOf(naming.choice("arm", arms)) : 0);
    boolean isSurface =
        judged.instructions().contains(ManagedBlock.BEGIN)
            || layout.surfaces().all().stream()
                .anyMatch(
                    name -> Disk.read(layout.root().resolve(name)).equals(judged.instructions()));
    return new Subject(
        experiment,
        judged,
        isSurface ? "" : judged.instructions(),
        parts.canary != null ? parts.canary : Tasks.from(file, "canary"),
        parts.tuning != null || layout.surfaces().registered().isEmpty()
            ? parts.tuning
            : modelTuning(file, settings, judged, layout.surfaces()),
        gate ->
            gate.settings(settings.without("arm", "candidates", "development"))
                .settings(file.without("arm")));
  }

  public Tasks development() {
    return experiment.tasks();
  }

  /** The gate for an experiment on the canary set. */
  public Gate.Builder gate(Experiment onCanary) {
    return gateSettings.apply(Gate.builder(onCanary)).development(development());
  }

  /**
   * Refuses, before anything is paid for or learned, what no gate would judge: sets that overlap,
   * say.
   */
  public void requireHeldOut() {
    gate(experiment.toBuilder().tasks(canary).arms(judged.arm()).build()).build();
  }

  /** All that the agent is told when the surfaces hold this. */
  public String instructions(Snapshot surfaces) {
    return Stream.of(preamble, surfaces.instructions())
        .filter(part -> !part.isEmpty())
        .collect(joining("\n\n"));
  }

  /** The judged arm, with the surfaces' instructions and parameters. */
  public Arm arm(Snapshot surfaces) {
    return tuned(judged.arm(), surfaces).withInstructions(instructions(surfaces));
  }

  /** The experiment in which the agent is observed: every arm reads the surfaces. */
  public Experiment observed(Snapshot surfaces) {
    Agent tuned = tuned(judged.arm().withAgent(judged.agent()), surfaces).agent();
    Arm[] arms =
        experiment.players().stream()
            .map(
                each ->
                    each.agent().equals(judged.agent())
                        ? each.arm().withAgent(requireNonNull(tuned))
                        : each.arm())
            .map(arm -> arm.withInstructions(instructions(surfaces)))
            .toArray(Arm[]::new);
    return experiment.toBuilder().arms(arms).build();
  }

  private Arm tuned(Arm arm, Snapshot surfaces) {
    return tuning == null ? arm : arm.withAgent(tuning.apply(surfaces.parameters()));
  }

  private static Experiment withCeiling(Fields limits, Experiment experiment) {
    if (!limits.has("costUsd")) {
      return experiment;
    }
    if (limits.decimal("costUsd").signum() <= 0) {
      throw limits.error(
          "costUsd", "\"costUsd\" must be above 0. Remove it to use the experiment's budget.");
    }
    return experiment.toBuilder()
        .budget(budget -> budget.withCostUsd(limits.decimal("costUsd")))
        .build();
  }

  /** In a file, parameters are the settings of the agent's model. */
  private static Function<Map<String, BigDecimal>, Agent> modelTuning(
      Fields file, Fields experiment, Player judged, Surfaces surfaces) {
    if (!(judged.agent() instanceof Model)
        || judged.arm().agent() != null
        || !experiment.has("agent")) {
      throw file.section("surfaces")
          .error(
              "parameters",
              "parameters tune the experiment's \"model\", but the judged arm has another agent."
                  + " Remove them or, in Java, set tuning(...).");
    }
    Fields model = experiment.section("agent").section("model", "name");
    Set<String> names =
        surfaces.registered().stream().map(Parameter::name).collect(Collectors.toSet());
    return values -> {
      Map<String, Object> settings = new LinkedHashMap<>(model.values());
      Map<String, Object> others = new LinkedHashMap<>(model.section("parameters").values());
      names.stream()
          .filter(values::containsKey)
          .forEach(
              name ->
                  (name.matches("temperature|maxTokens") ? settings : others)
                      .put(name, values.get(name)));
      settings.put("parameters", others);
      return Model.from(Fields.of(settings, model.where()));
    };
  }
}
