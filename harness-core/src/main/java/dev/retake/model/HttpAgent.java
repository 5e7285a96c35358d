package dev.retake.model;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.agent.Request;
import dev.retake.cost.Endpoint;
import dev.retake.input.Fields;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;

/** Posts each request to the user's own service. */
final class HttpAgent extends KeyedAgent implements Agent, Described {
  private final Service service;

  HttpAgent(Fields settings) {
    Service.allow(settings, List.of("url"));
    URI address = Service.address(settings, "url", settings.text("url"), "");
    service = new Service(settings, address, ApiKey.from(settings, null), "Authorization");
  }

  @Override
  public Answer answer(Request request) throws InterruptedException {
    HttpResponse<CappedText> response = service.post(Protocol.request(request), request.step());

    LooseJson reply = LooseJson.parse(response.body().text());
    if (response.statusCode() / 100 == 2 || Protocol.reportsError(reply)) {
      return Protocol.answer(response.body(), request.step(), service.toString());
    }
    Protocol.recordUsage(reply, request.step(), service.toString());
    return ProviderError.of(service.toString(), response).settle(request.step());
  }

  @Override
  public Description description() {
    service.requireKey();
    return Description.of(Map.of("type", "http", "url", service.toString()))
        .asOpaque()
        .calling(endpoint());
  }

  @Override
  Map<String, String> replySettings() {
    return Map.of("type", "http");
  }

  @Override
  Endpoint endpoint() {
    return new Endpoint(service.toString(), service.remote(), null, true, null, 1);
  }
}
