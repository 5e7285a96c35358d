package dev.retake.model;

import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.input.Fields;
import dev.retake.input.Text;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A model behind an OpenAI-compatible {@code /embeddings} API. Thread-safe; it never retries. */
public final class EmbeddingModel implements Described {
  // These keep a text within the usual context sizes, and a reply within CappedText.MAX_BYTES.
  private static final int LONGEST_TEXT = 6_000;
  private static final int TEXTS_A_CALL = 64;

  private final String name;
  private final Service service;

  private EmbeddingModel(Fields settings) {
    name = settings.text("name");
    URI address = Service.address(settings, "baseUrl", settings.text("baseUrl"), "/embeddings");
    service = new Service(settings, address, ApiKey.from(settings, null), "Authorization");
  }

  /**
   * Reads {@code name}, {@code baseUrl}, {@code apiKeyEnv}, {@code apiKeyHeader}, {@code headers}
   * and {@code seconds}, which mean what they do for a {@link Model}.
   *
   * @param otherKeys keys of the section that the caller reads itself
   */
  public static EmbeddingModel from(Fields settings, String... otherKeys) {
    Service.allow(
        settings, Stream.concat(Stream.of("name", "baseUrl"), Stream.of(otherKeys)).toList());
    return new EmbeddingModel(settings);
  }

  /**
   * One vector for each text, in order. Only the first 6,000 characters of a text are sent.
   *
   * @throws BadInputException if the key is missing
   * @throws InfrastructureException if a call fails or is interrupted
   */
  public List<float[]> embed(List<String> texts) {
    List<String> inputs = texts.stream().map(text -> Text.head(text, LONGEST_TEXT)).toList();
    List<float[]> vectors = new ArrayList<>();
    try {
      for (int from = 0; from < inputs.size(); from += TEXTS_A_CALL) {
        vectors.addAll(call(inputs.subList(from, Math.min(inputs.size(), from + TEXTS_A_CALL))));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InfrastructureException(Kind.FATAL, "The call to " + this + " was interrupted.");
    }
    return vectors;
  }

  private List<float[]> call(List<String> inputs) throws InterruptedException {
    HttpResponse<CappedText> response = service.post(Map.of("model", name, "input", inputs));
    if (response.statusCode() / 100 != 2) {
      throw ProviderError.of(toString(), response).asException();
    }
    List<float[]> vectors =
        LooseJson.parse(response.body().text()).get("data").items().stream()
            .sorted(Comparator.comparingLong(item -> item.get("index").count()))
            .map(item -> vector(item.get("embedding").items()))
            .toList();
    if (vectors.size() != inputs.size() || vectors.stream().anyMatch(each -> each.length == 0)) {
      throw notEmbeddings();
    }
    return vectors;
  }

  private float[] vector(List<LooseJson> numbers) {
    float[] vector = new float[numbers.size()];
    for (int i = 0; i < vector.length; i++) {
      vector[i] = numbers.get(i).decimal().orElseThrow(this::notEmbeddings).floatValue();
    }
    return vector;
  }

  private InfrastructureException notEmbeddings() {
    return new InfrastructureException(
        Kind.FATAL,
        this
            + " did not give one embedding for each text. Check that it serves an embedding"
            + " model.");
  }

  /** Needs no key. */
  @Override
  public Description description() {
    return Description.of(Map.of("model", name, "url", service.toString()));
  }

  @Override
  public String toString() {
    return name + " at " + service;
  }
}
