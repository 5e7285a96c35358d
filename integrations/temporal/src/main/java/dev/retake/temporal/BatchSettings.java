package dev.retake.temporal;

import dev.retake.agent.Description;
import dev.retake.cost.Endpoint;
import dev.retake.cost.Price;
import dev.retake.experiment.Dispatcher.Batch;
import dev.retake.experiment.Experiment;
import dev.retake.input.Text;
import dev.retake.trial.Arm;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What holds for every job of a batch.
 *
 * @param arms the arms of the client's experiment, which a gate cuts down to one
 * @param digests of all that a worker must agree on, by name
 * @param window the most jobs that are out at once
 */
record BatchSettings(
    List<String> arms,
    Map<String, String> digests,
    String queue,
    int window,
    int lostAfterSeconds) {
  private static final String FORMAT = "1";
  private static final int WIDEST_WINDOW = 500;
  // Temporal takes 2 MB in a payload and 4 MB in a message, which may carry a whole window twice.
  private static final int INLINE_BYTES_OF_A_WINDOW = 256 << 10;

  static BatchSettings of(Batch batch, String queue, int lostAfterSeconds) {
    Experiment experiment = batch.experiment();
    return new BatchSettings(
        experiment.arms().stream().map(Arm::name).toList(),
        digests(experiment),
        queue,
        Math.min(experiment.pacing().concurrency(), WIDEST_WINDOW),
        lostAfterSeconds);
  }

  /** Prices are among them, since it is the worker that prices a call. */
  static Map<String, String> digests(Experiment experiment) {
    Description description = experiment.description();
    Map<String, String> all = new TreeMap<>(description.settings());
    all.put("the version of Retake's messages", FORMAT);
    for (Endpoint endpoint : description.endpoints()) {
      Optional<Price> price =
          Optional.ofNullable(endpoint.price())
              .or(() -> experiment.rules().prices().of(endpoint.model()));
      all.merge("prices", price.toString(), String::concat);
    }
    all.replaceAll((name, value) -> Text.head(Text.digest(value.replace("\r\n", "\n")), 12));
    return all;
  }

  /** The most that one parcel may put in the workflow's history. */
  int inlineBytes() {
    return INLINE_BYTES_OF_A_WINDOW / window;
  }
}
