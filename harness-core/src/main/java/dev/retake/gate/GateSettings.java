package dev.retake.gate;

import dev.retake.experiment.Experiment;
import dev.retake.input.Fields;
import dev.retake.task.Tasks;
import dev.retake.trial.Arm;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Reads the keys of an experiment file that are the gate's. */
final class GateSettings {
  private GateSettings() {}

  static void apply(Fields file, Experiment experiment, Gate.Builder builder) {
    List<String> arms = experiment.arms().stream().map(Arm::name).toList();
    read(file, "arm", key -> builder.arm(file.choice(key, arms)));
    read(file, "development", key -> builder.development(Tasks.from(file, key)));
    read(file, "candidates", key -> builder.candidates(file.integer(key, 0)));

    Fields gate = file.section("gate");
    Map<String, Function<String, Gate.Builder>> readers = new LinkedHashMap<>();
    readers.put("margin", key -> builder.margin(gate.number(key, 0)));
    readers.put("alpha", key -> builder.alpha(gate.number(key, 0)));
    readers.put("beta", key -> builder.beta(gate.number(key, 0)));
    readers.put("baselineRatio", key -> builder.baselineRatio(gate.integer(key, 0)));
    readers.put("passes", key -> builder.passes(gate.integer(key, 0)));
    readers.put("baselineEpochs", key -> builder.baselineEpochs(gate.integer(key, 0)));
    readers.put("perTask", key -> builder.perTask(TaskBar.parse(gate.text(key))));
    readers.put("allowedText", key -> builder.allowedText(gate.texts(key)));
    for (Ceiling ceiling : Ceiling.values()) {
      readers.put(ceiling.key(), key -> builder.ceiling(ceiling, gate.number(key, 0)));
    }
    gate.allow(readers.keySet().toArray(String[]::new));
    readers.forEach((key, reader) -> read(gate, key, reader));
  }

  private static void read(Fields owner, String key, Function<String, Gate.Builder> reader) {
    if (owner.has(key)) {
      owner.valid(key, () -> reader.apply(key));
    }
  }
}
