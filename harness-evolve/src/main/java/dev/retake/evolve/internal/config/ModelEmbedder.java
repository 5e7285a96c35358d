package dev.retake.evolve.internal.config;

import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.evolve.Embedder;
import dev.retake.model.EmbeddingModel;
import java.util.List;

/** An embedding model that describes itself, so that its vectors can be kept. */
record ModelEmbedder(EmbeddingModel model) implements Embedder, Described {
  @Override
  public List<float[]> embed(List<String> texts) {
    return model.embed(texts);
  }

  @Override
  public Description description() {
    return model.description();
  }
}
