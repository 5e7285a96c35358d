package dev.retake.model;

import dev.retake.cost.Endpoint;
import dev.retake.input.BadInputException;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Asks a model's own server for its list of models, which generates no tokens. */
public final class ModelProbe {
  private static final Duration DEADLINE = Duration.ofSeconds(10);

  /** The status of a reply, and the names that it lists, if any. */
  public record Listing(int status, List<String> models) {}

  private ModelProbe() {}

  /**
   * Sends {@code GET /models} with the model's key and headers, and follows no redirect.
   *
   * @throws BadInputException if the key is missing
   * @throws IOException if no whole reply comes within ten seconds
   */
  public static Listing list(Model model) throws IOException, InterruptedException {
    HttpRequest chat = model.service().request(Map.of());
    URI address =
        URI.create(chat.uri().toString().replaceFirst("/chat/completions(?=\\?|$)", "/models"));
    HttpRequest request =
        HttpRequest.newBuilder(chat, (name, value) -> true)
            .uri(address)
            .timeout(DEADLINE)
            .GET()
            .build();
    long end = System.nanoTime() + DEADLINE.toNanos();
    HttpResponse<Body> response =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .build()
            .send(request, head -> new Body.Collector(end - System.nanoTime()));
    List<Node> models = Node.parse(response.body().text()).get("data").items();
    return new Listing(
        response.statusCode(), models.stream().map(each -> each.get("id").text()).toList());
  }

  /** What decides the model's price. Unlike its description, this needs no key. */
  public static Endpoint endpoint(Model model) {
    return model.endpoint();
  }
}
