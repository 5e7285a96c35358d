package dev.retake.model;

import dev.retake.cost.Endpoint;
import dev.retake.input.BadInputException;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;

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
    HttpResponse<CappedText> response = model.service().get(Model.PATH, "/models", DEADLINE);
    List<LooseJson> models = LooseJson.parse(response.body().text()).get("data").items();
    return new Listing(
        response.statusCode(), models.stream().map(each -> each.get("id").text()).toList());
  }

  /** What decides the model's price. Unlike its description, this needs no key. */
  public static Endpoint endpoint(Model model) {
    return model.endpoint();
  }
}
