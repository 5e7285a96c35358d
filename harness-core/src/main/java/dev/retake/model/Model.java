package dev.retake.model;

import static java.util.Objects.requireNonNull;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.agent.Request;
import dev.retake.agent.Step;
import dev.retake.cost.Endpoint;
import dev.retake.cost.Price;
import dev.retake.cost.Prices;
import dev.retake.input.Fields;
import dev.retake.input.Json;
import java.math.BigDecimal;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A model behind an OpenAI-compatible API, to use as an agent, reflector or judge.
 *
 * <pre>{@code
 * Model model = Model.named("qwen3").provider(Provider.OLLAMA).maxTokens(500).build();
 * }</pre>
 *
 * <p>Thread-safe. It never retries: it says what kind of failure it met, and the loop decides.
 */
public final class Model extends KeyedAgent implements Agent, Described {
  static final String PATH = "/chat/completions";

  private static final List<String> SETTINGS =
      List.of(
          "name",
          "provider",
          "baseUrl",
          "price",
          "pricedAs",
          "temperature",
          "maxTokens",
          "maxTokensField",
          "tools",
          "parameters");

  private final Service service;
  private final ChatRequests requests;
  private final Endpoint endpoint;
  private final Set<ExtraParameter> rejected = ConcurrentHashMap.newKeySet();

  private Model(Fields settings, @Nullable String key) {
    Service.allow(settings, SETTINGS);
    Provider provider = Provider.from(settings);
    requests = new ChatRequests(settings, provider);
    URI address = Service.address(settings, "baseUrl", provider.baseUrl(settings), PATH);
    ApiKey apiKey =
        key == null
            ? ApiKey.from(settings, provider.keyVariable())
            : ApiKey.of(key, settings, "apiKey");
    service = new Service(settings, address, apiKey, provider.keyHeader());
    endpoint =
        new Endpoint(
            settings.text("pricedAs", requests.pricedAs()),
            service.remote(),
            settings.has("price") ? PriceList.price(settings, "price") : null,
            provider == Provider.OPENROUTER,
            requests.maxTokens(),
            1);
  }

  /** Starts on a model, which is OpenAI's unless a provider or base URL is given. */
  public static Builder named(String name) {
    return new Builder(name);
  }

  /** Reads the settings under {@code model:}. */
  public static Model from(Fields settings) {
    return new Model(settings, null);
  }

  @Override
  public Answer answer(Request request) throws InterruptedException {
    Set<ExtraParameter> extras = requests.extrasFor(request);
    extras.removeAll(rejected);
    Set<ExtraParameter> dropped = new HashSet<>();
    while (true) {
      ChatReply reply = call(request, extras);
      Optional<ProviderError> error = reply.error();
      if (error.isEmpty()) {
        // Only a success proves that the dropped extras were to blame.
        rejected.addAll(dropped);
        return reply.answer();
      }
      if (extras.isEmpty() || !error.get().rejectsRequest()) {
        return error.get().settle(request.step());
      }
      dropped.addAll(ExtraParameter.blamed(extras, error.get()));
      extras.removeAll(dropped);
    }
  }

  private ChatReply call(Request request, Set<ExtraParameter> extras) throws InterruptedException {
    Step step = request.step();
    var reply = new ChatReply(toString(), service.post(requests.body(request, extras), step));
    Prices own = model -> Optional.ofNullable(endpoint.price());
    reply.usage(endpoint.model()).ifPresent(usage -> step.record(usage.priced(own)));
    return reply;
  }

  /** Throws BadInputException if the key is missing, which stops a run before its first call. */
  @Override
  public Description description() {
    service.requireKey();
    Map<String, String> settings = replySettings();
    settings.put("url", service.toString());
    return Description.of(settings).calling(endpoint);
  }

  @Override
  Map<String, String> replySettings() {
    return requests.settings();
  }

  @Override
  Endpoint endpoint() {
    return endpoint;
  }

  Service service() {
    return service;
  }

  @Override
  public String toString() {
    return endpoint.model() + " at " + service;
  }

  /** The settings of {@code model:} in an experiment file, by the same names. */
  public static final class Builder {
    private final Map<String, Object> settings = new HashMap<>();
    private final Map<String, Object> parameters = new HashMap<>();
    private final Map<String, Object> headers = new HashMap<>();
    private final List<Object> tools = new ArrayList<>();
    private @Nullable String key;

    private Builder(String name) {
      set("name", name);
    }

    public Builder provider(Provider provider) {
      return set("provider", provider.toString());
    }

    /** The address before {@code /chat/completions}. */
    public Builder baseUrl(String url) {
      return set("baseUrl", url);
    }

    /** The environment variable that holds the key, if not the provider's usual one. */
    public Builder apiKeyEnv(String variable) {
      return set("apiKeyEnv", variable);
    }

    /** The key itself. Null counts as a missing key. */
    public Builder apiKey(@Nullable String value) {
      key = value == null ? "" : value;
      return this;
    }

    public Builder apiKeyHeader(String name) {
      return set("apiKeyHeader", name);
    }

    public Builder header(String name, String value) {
      headers.put(name, value);
      return this;
    }

    public Builder price(Price price) {
      return set(
          "price",
          Map.of(
              "input", price.input(),
              "cachedInput", price.cachedInput(),
              "cacheWrite", price.cacheWrite(),
              "output", price.output()));
    }

    /** The model's name in the experiment's prices, if it differs. */
    public Builder pricedAs(String name) {
      return set("pricedAs", name);
    }

    public Builder temperature(double temperature) {
      return set("temperature", BigDecimal.valueOf(temperature).stripTrailingZeros());
    }

    public Builder maxTokens(int limit) {
      return set("maxTokens", limit);
    }

    public Builder maxTokensField(String name) {
      return set("maxTokensField", name);
    }

    /** Offers a function, whose arguments follow a JSON Schema. Calls are reported, not run. */
    public Builder tool(String name, String description, String schema) {
      Object arguments = requireNonNull(Json.read(schema));
      tools.add(
          new TreeMap<>(Map.of("name", name, "description", description, "parameters", arguments)));
      return set("tools", List.copyOf(tools));
    }

    /** Any other field of the request, such as {@code seed} or {@code reasoning_effort}. */
    public Builder parameter(String name, Object value) {
      parameters.put(name, value);
      return this;
    }

    /** The deadline of one whole call; 240 by default. */
    public Builder seconds(double deadline) {
      return set("seconds", deadline);
    }

    /** Throws BadInputException if a setting is wrong. */
    public Model build() {
      set("parameters", parameters).set("headers", headers);
      return new Model(Fields.of(settings, "Model \"" + settings.get("name") + "\""), key);
    }

    private Builder set(String name, Object value) {
      settings.put(name, requireNonNull(value, name + " must not be null"));
      return this;
    }
  }
}
