package dev.retake.journal;

import com.fasterxml.jackson.databind.JsonNode;
import dev.retake.input.BadInputException;
import dev.retake.trial.Plan;
import dev.retake.trial.PlannedArm;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An Inspect AI log as a run with one arm, which is named after the model. */
final class InspectRun {
  private final Path file;
  private final InspectLog log;
  private final JsonNode header;
  private final Set<String> scorers = new LinkedHashSet<>();
  private final Map<String, String> fingerprints = new HashMap<>();
  private long samples;
  private long partial;

  private InspectRun(Path file) {
    this.file = file;
    log = new InspectLog(file);
    header = log.header();
    header
        .path("results")
        .path("scores")
        .forEach(score -> scorers.add(score.path("scorer").asText(score.path("name").asText())));
    log.forEachSample(json -> count(new InspectSample(file, json)));
  }

  static StoredRun read(String name, Path file) {
    return new InspectRun(file).toRun(name);
  }

  private void count(InspectSample sample) {
    samples++;
    scorers.addAll(sample.scorers());
    fingerprints.put(sample.id(), sample.fingerprint());
    double score = sample.score(scorer()).orElse(0);
    partial += score > 0 && score < 1 ? 1 : 0;
  }

  private String scorer() {
    return scorers.isEmpty() ? "" : scorers.iterator().next();
  }

  private StoredRun toRun(String name) {
    if (samples == 0) {
      throw new BadInputException(
          file + ": this Inspect log holds no samples. Run the evaluation with sample logging on.");
    }
    String model = header.path("eval").path("model").asText(name);
    String scorer = scorer();
    var plan =
        new Plan(List.of(new PlannedArm(model, "", null, 0, 1, planned())), false, notes(name));
    return new StoredRun(
        name,
        file,
        plan,
        null,
        action ->
            log.forEachSample(
                json -> action.accept(new InspectSample(file, json).toTrial(model, scorer))),
        () -> fingerprints);
  }

  private long planned() {
    JsonNode eval = header.path("eval");
    JsonNode ids = eval.path("dataset").path("sample_ids");
    long listed =
        Math.max(ids.size(), fingerprints.size()) * eval.path("config").path("epochs").asLong(1);
    // An old log that was cut off doesn't say how many samples were to come, only that some were.
    boolean endUnknown =
        ids.isEmpty() && !header.hasNonNull("results") && !status().equals("success");
    return Math.max(
        samples + (endUnknown ? 1 : 0),
        Math.max(listed, header.path("results").path("total_samples").asLong()));
  }

  private String status() {
    return header.path("status").asText("started");
  }

  private List<String> notes(String name) {
    List<String> notes = new ArrayList<>();
    notes.add(
        "An Inspect log sums usage by model, so each model counts as one call a trial, and any but"
            + " the evaluated one as a judge.");
    if (!status().equals("success")) {
      notes.add(name + ": Inspect gives this log's status as \"" + status() + "\".");
    }
    if (scorers.size() > 1) {
      notes.add(name + ": of the scorers " + scorers + ", the first is used.");
    }
    if (partial > 0) {
      notes.add(
          name
              + ": samples with partial credit ("
              + partial
              + ") count as unsolved here, but in part in Inspect's accuracy.");
    }
    String reducer =
        header.path("eval").path("config").path("epochs_reducer").path(0).asText("mean");
    if (!reducer.equals("mean")) {
      notes.add(
          name + ": epochs are averaged here, while Inspect reduced them by " + reducer + ".");
    }
    return notes;
  }
}
