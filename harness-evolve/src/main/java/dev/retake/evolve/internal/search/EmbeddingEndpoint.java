package dev.retake.evolve.internal.search;

import static java.util.Objects.requireNonNullElse;

import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.agent.InfrastructureException;
import dev.retake.evolve.Embedder;
import dev.retake.input.Fields;
import dev.retake.input.Json;
import dev.retake.input.Secrets;
import dev.retake.input.Text;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An OpenAI-style {@code /embeddings} endpoint. */
public final class EmbeddingEndpoint implements Embedder, Described {
  private static final Duration DEADLINE = Duration.ofMinutes(2);
  private static final int LONGEST_INPUT = 6_000;

  private final Fields settings;
  private final String model;
  private final URI uri;
  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  /** Reads {@code name}, {@code baseUrl} and {@code apiKeyEnv}. */
  public EmbeddingEndpoint(Fields settings) {
    this.settings = settings;
    model = settings.text("name");
    String base = settings.text("baseUrl").strip().replaceFirst("(/embeddings)?/*$", "");
    if (!base.matches("https?://[\\w.:\\[\\]-]+(/[\\w./~%-]*)?")) {
      throw settings.error(
          "baseUrl",
          "\"baseUrl\" must be an address such as http://127.0.0.1:8080/v1, with no password or"
              + " query.");
    }
    uri =
        settings.valid(
            "baseUrl",
            () -> HttpRequest.newBuilder(URI.create(base + "/embeddings")).build().uri());
  }

  @Override
  public List<float[]> embed(List<String> texts) {
    List<String> inputs = texts.stream().map(text -> Text.head(text, LONGEST_INPUT)).toList();
    HttpResponse<String> reply = post(Json.write(Map.of("model", model, "input", inputs)));
    int status = reply.statusCode();
    if (status != 200) {
      throw new InfrastructureException(
          status == 429 || status >= 500
              ? InfrastructureException.Kind.TRANSIENT
              : InfrastructureException.Kind.FATAL,
          uri + " answered " + status + ": " + Text.head(Secrets.redact(reply.body()), 200));
    }
    List<float[]> vectors = vectors(reply.body());
    if (vectors.size() != texts.size() || vectors.stream().anyMatch(vector -> vector.length == 0)) {
      throw new InfrastructureException(
          InfrastructureException.Kind.FATAL,
          uri
              + " did not give one embedding for each text. Check that it serves an embedding"
              + " model.");
    }
    return vectors;
  }

  @Override
  public Description description() {
    return Description.of(Map.of("model", model, "url", uri.toString()));
  }

  private HttpResponse<String> post(String body) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(uri)
            .timeout(DEADLINE)
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(body));
    if (settings.has("apiKeyEnv")) {
      request.header("Authorization", "Bearer " + key());
    }
    try {
      return client.send(request.build(), HttpResponse.BodyHandlers.ofString());
    } catch (IOException e) {
      throw new InfrastructureException(
          InfrastructureException.Kind.TRANSIENT,
          uri + " gave no reply (" + e + "). Check that the server is running.");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InfrastructureException(
          InfrastructureException.Kind.FATAL, "The call to " + uri + " was interrupted.");
    }
  }

  private String key() {
    String key = requireNonNullElse(System.getenv(settings.text("apiKeyEnv")), "").strip();
    if (!key.matches("[!-~]+")) {
      throw settings.error(
          "apiKeyEnv", "the environment variable named here holds no key. Set it.");
    }
    Secrets.register(key);
    return key;
  }

  private static List<float[]> vectors(String body) {
    return Json.objectsIn(body).stream()
        .flatMap(
            reply ->
                Fields.of(reply, "The embeddings reply").sections("data", "embedding").stream())
        .sorted(Comparator.comparingInt(item -> item.integer("index", 0)))
        .map(item -> vector(item.values().get("embedding")))
        .toList();
  }

  private static float[] vector(@Nullable Object embedding) {
    List<?> numbers = embedding instanceof List<?> list ? list : List.of();
    float[] vector = new float[numbers.size()];
    for (int i = 0; i < vector.length; i++) {
      if (!(numbers.get(i) instanceof Number number)) {
        return new float[0];
      }
      vector[i] = number.floatValue();
    }
    return vector;
  }
}
