package dev.retake.evolve.internal.config;

import dev.retake.agent.Agent;
import dev.retake.evolve.Embedder;
import dev.retake.evolve.internal.ledger.Ledger;
import dev.retake.evolve.internal.ledger.Lessons;
import dev.retake.evolve.internal.ledger.Observation;
import dev.retake.gate.Supervisor;
import dev.retake.input.Fields;
import dev.retake.model.Agents;
import dev.retake.model.EmbeddingModel;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A harness's whole configuration.
 *
 * @param proposers the models whose words may be promoted
 * @param minSimilarity the cosine below which an embedded lesson is irrelevant
 */
public record Config(
    HarnessLayout layout,
    Subject subject,
    Policy policy,
    Goal goal,
    List<String> proposers,
    @Nullable Agent curator,
    @Nullable Agent judge,
    @Nullable Embedder embedder,
    double minSimilarity,
    Clock clock,
    Supervisor supervisor,
    Consumer<String> progress) {

  public static Config read(Path path, Parts parts) {
    Fields file =
        Fields.read(path)
            .allow(
                "experiment",
                "arm",
                "canary",
                "baseline",
                "state",
                "surfaces",
                "zones",
                "proposers",
                "thresholds",
                "limits",
                "gain",
                "gate",
                "curator",
                "judge",
                "embeddings");
    Policy policy = Policy.from(file);
    Goal goal = Goal.from(file);
    Fields embeddings = file.section("embeddings");
    double minSimilarity = embeddings.number("minSimilarity", 0.35);
    if (minSimilarity < 0 || minSimilarity > 1) {
      throw embeddings.error(
          "minSimilarity", "\"minSimilarity\" must be from 0 to 1, but was " + minSimilarity + ".");
    }
    Fields experiment = parts.experiment != null ? null : Fields.read(file.existing("experiment"));
    HarnessLayout layout = HarnessLayout.from(path, file, experiment);
    return new Config(
        layout,
        Subject.from(file, experiment, layout, parts),
        policy,
        goal,
        file.texts("proposers"),
        agent(file, "curator", parts.curator),
        agent(file, "judge", parts.judge),
        parts.embedder != null || !file.has("embeddings")
            ? parts.embedder
            : new ModelEmbedder(EmbeddingModel.from(embeddings, "minSimilarity")),
        minSimilarity,
        parts.clock,
        parts.supervisor,
        parts.progress);
  }

  public boolean mayPropose(String model) {
    return proposers.contains(model);
  }

  public Ledger ledger() {
    return new Ledger(layout.state());
  }

  /** What the ledger teaches now, with observations that aren't in it. */
  public Lessons lessons(List<Observation> more) {
    return Lessons.from(ledger(), more, clock.instant(), policy.expiry());
  }

  private static @Nullable Agent agent(Fields file, String key, @Nullable Agent given) {
    return given != null || !file.has(key) ? given : Agents.from(file.section(key));
  }
}
