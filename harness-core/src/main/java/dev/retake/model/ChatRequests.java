package dev.retake.model;

import static java.util.Objects.requireNonNull;

import dev.retake.agent.Request;
import dev.retake.agent.Role;
import dev.retake.input.Fields;
import dev.retake.input.Json;
import dev.retake.input.Secrets;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes chat-completion requests: what the user configured, and Retake's extras. */
final class ChatRequests {
  private static final List<String> TOKEN_LIMITS = List.of("max_tokens", "max_completion_tokens");
  private static final List<String> RESERVED = List.of("model", "messages", "stream", "n");
  private static final List<String> FOR_THE_AGENT =
      List.of("tools", "tool_choice", "parallel_tool_calls", "response_format");
  private static final BigDecimal LOW_TEMPERATURE = new BigDecimal("0.2");

  private final String model;
  private final Map<String, Object> parameters;

  ChatRequests(Fields settings, Provider provider) {
    model = settings.text("name");
    Fields given = settings.section("parameters");
    for (String name : RESERVED) {
      if (given.has(name)) {
        throw given.error(name, "Retake sets \"" + name + "\" itself. Remove it.");
      }
    }
    parameters = new TreeMap<>(given.values());
    if (settings.has("temperature")) {
      set(settings, "temperature", settings.decimal("temperature"));
    }
    if (settings.has("maxTokens")) {
      int limit = settings.integer("maxTokens", 0);
      if (limit < 1) {
        throw settings.error(
            "maxTokens", "\"maxTokens\" must be at least 1, but was " + limit + ".");
      }
      set(settings, settings.text("maxTokensField", provider.maxTokensField()), limit);
    }
    if (settings.has("tools")) {
      set(
          settings,
          "tools",
          settings.sections("tools", "name").stream().map(ChatRequests::tool).toList());
    }
  }

  private void set(Fields settings, String name, Object value) {
    if (parameters.put(name, value) != null) {
      throw settings.error(
          "parameters", "\"" + name + "\" is also set outside \"parameters\". Keep one.");
    }
  }

  private static Map<String, Object> tool(Fields tool) {
    if (tool.has("type")) {
      return tool.values();
    }
    tool.allow("name", "description", "parameters", "strict").text("name");
    return new TreeMap<>(Map.of("type", "function", "function", new TreeMap<>(tool.values())));
  }

  /** What the user configured, as text. */
  Map<String, String> settings() {
    Map<String, String> settings = new TreeMap<>();
    parameters.forEach(
        (name, value) -> settings.put(name, Secrets.redact(new LooseJson(value).text())));
    settings.put("model", model);
    return settings;
  }

  @Nullable Integer maxTokens() {
    return TOKEN_LIMITS.stream()
        .flatMap(name -> new LooseJson(parameters.get(name)).decimal().stream())
        .map(BigDecimal::intValue)
        .findFirst()
        .orElse(null);
  }

  /** The name that price lists know. Their rates are those of the standard service tier. */
  String pricedAs() {
    String tier = new LooseJson(parameters.get("service_tier")).text();
    return tier.matches("|auto|default") ? model : model + "@" + tier;
  }

  Set<ExtraParameter> extrasFor(Request request) {
    Set<ExtraParameter> extras = new HashSet<>();
    boolean agent = request.step().role() == Role.AGENT;
    if (!agent && !parameters.containsKey("temperature")) {
      extras.add(ExtraParameter.LOW_TEMPERATURE);
    }
    if (request.replySchema() != null && !(agent && parameters.containsKey("response_format"))) {
      extras.add(ExtraParameter.REPLY_SCHEMA);
    }
    return extras;
  }

  Map<String, Object> body(Request request, Set<ExtraParameter> extras) {
    List<Map<String, String>> messages = new ArrayList<>();
    if (!request.instructions().isBlank()) {
      messages.add(Map.of("role", "system", "content", request.instructions()));
    }
    messages.add(Map.of("role", "user", "content", request.prompt()));
    Map<String, Object> body = new LinkedHashMap<>();
    body.put("model", model);
    body.put("messages", messages);
    body.putAll(parameters);
    if (request.step().role() != Role.AGENT) {
      FOR_THE_AGENT.forEach(body::remove);
    }
    if (extras.contains(ExtraParameter.LOW_TEMPERATURE)) {
      body.put("temperature", LOW_TEMPERATURE);
    }
    if (extras.contains(ExtraParameter.REPLY_SCHEMA)) {
      Object schema = requireNonNull(Json.read(requireNonNull(request.replySchema())));
      Map<String, Object> format = Map.of("name", "reply", "strict", true, "schema", schema);
      body.put("response_format", Map.of("type", "json_schema", "json_schema", format));
    }
    return body;
  }
}
