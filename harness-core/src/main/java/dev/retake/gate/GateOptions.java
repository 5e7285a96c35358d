package dev.retake.gate;

import static java.util.Objects.requireNonNullElse;

import dev.retake.task.Tasks;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A gate builder's values, as the rest of the package reads them. */
record GateOptions(
    Criteria criteria,
    Map<Ceiling, Double> ceilings,
    int baselineEpochs,
    @Nullable Tasks development,
    List<String> allowedText,
    @Nullable String recordWith,
    @Nullable String afreshWith,
    String rerun,
    Supervisor supervisor) {

  String recordCommand(BaselineFolder folder) {
    return requireNonNullElse(recordWith, "retake baseline EXPERIMENT --out " + folder.path());
  }

  String freshCommand(BaselineFolder folder) {
    return requireNonNullElse(afreshWith, recordCommand(folder) + " --fresh");
  }
}
