package dev.retake.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import dev.retake.input.Json;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a {@link MockServer} does with one call. A completion uses 10 + 5 tokens by default. */
public record MockReply(
    int status, String body, Map<String, String> headers, Duration delay, Fault fault) {
  /** How the connection misbehaves. */
  public enum Fault {
    NONE,
    DROP,
    STALL,
    STALL_IN_BODY
  }

  /** Any status and body. */
  public static MockReply of(int status, String body) {
    return new MockReply(status, body, Map.of(), Duration.ZERO, Fault.NONE);
  }

  public static MockReply text(String content) {
    return message(Json.write(Map.of("role", "assistant", "content", content)), "stop");
  }

  /** A completion with this message, given as JSON. */
  public static MockReply message(String json, String finishReason) {
    String body =
        """
        {"id":"mock","object":"chat.completion","created":1,"model":"mock",
         "choices":[{"index":0,"message":%s,"finish_reason":"%s"}]}
        """;
    return of(200, body.formatted(json, finishReason)).withTokens(10, 5);
  }

  public static MockReply toolCall(String name, String arguments) {
    Map<String, String> function = Map.of("name", name, "arguments", arguments);
    Map<String, Object> call = Map.of("id", "call-1", "type", "function", "function", function);
    return message(
        Json.write(Map.of("role", "assistant", "tool_calls", List.of(call))), "tool_calls");
  }

  public static MockReply reflection(String rootCause, String concreteFix) {
    return text(
        Json.write(
            Map.of("root_cause", rootCause, "concrete_fix", concreteFix, "keep_content", "")));
  }

  /** An error in OpenAI's shape, such as {@code error(429, "insufficient_quota", "Pay up.")}. */
  public static MockReply error(int status, String type, String message) {
    return of(status, Json.write(Map.of("error", Map.of("type", type, "message", message))));
  }

  public static MockReply rateLimited() {
    return error(429, "rate_limit_exceeded", "Slow down.").withHeader("retry-after-ms", "1");
  }

  /** Closes the connection without a reply. */
  public static MockReply dropped() {
    return text("").with(Fault.DROP);
  }

  /** Never replies. */
  public static MockReply stalled() {
    return text("").with(Fault.STALL);
  }

  /** Sends the headers and half of the body, and never the rest. */
  public static MockReply stalledInBody() {
    return text("").with(Fault.STALL_IN_BODY);
  }

  public MockReply withTokens(int input, int output) {
    return withField(
        "usage",
        "{\"prompt_tokens\":%s,\"completion_tokens\":%s,\"total_tokens\":%s}"
            .formatted(input, output, input + output));
  }

  /** Replaces a top-level field, such as {@code usage} or {@code model}, with this JSON. */
  public MockReply withField(String name, String json) {
    Map<Object, Object> fields = new LinkedHashMap<>((Map<?, ?>) Json.read(body));
    fields.put(name, Json.read(json));
    return new MockReply(status, Json.write(fields), headers, delay, fault);
  }

  public MockReply withHeader(String name, String value) {
    Map<String, String> all = new HashMap<>(headers);
    all.put(name, value);
    return new MockReply(status, body, all, delay, fault);
  }

  public MockReply after(Duration wait) {
    return new MockReply(status, body, headers, wait, fault);
  }

  private MockReply with(Fault how) {
    return new MockReply(status, body, headers, delay, how);
  }

  void send(HttpExchange exchange) throws IOException, InterruptedException {
    Thread.sleep(fault == Fault.STALL ? Long.MAX_VALUE : delay.toMillis());
    if (fault == Fault.DROP) {
      throw new IOException("dropped on purpose");
    }
    byte[] bytes = body.getBytes(UTF_8);
    exchange.getResponseHeaders().set("Content-Type", "application/json");
    headers.forEach(exchange.getResponseHeaders()::set);
    exchange.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
    if (fault == Fault.STALL_IN_BODY) {
      exchange.getResponseBody().write(bytes, 0, bytes.length / 2);
      exchange.getResponseBody().flush();
      Thread.sleep(Long.MAX_VALUE);
    }
    exchange.getResponseBody().write(bytes);
    exchange.close();
  }
}
