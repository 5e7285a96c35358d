package dev.retake.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.retake.input.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A scripted stand-in for an OpenAI-compatible server, on a free loopback port. It is no model.
 *
 * <pre>{@code
 * try (var server = MockServer.answering(call -> MockReply.text("4"))) {
 *   Model model = Model.named("mock").baseUrl(server.baseUrl()).build();
 * }
 * }</pre>
 */
public final class MockServer implements AutoCloseable {
  static {
    System.setProperty("sun.net.httpserver.nodelay", "true");
    System.setProperty("sun.net.httpserver.maxIdleConnections", "4096");
  }

  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Queue<Call> calls = new ConcurrentLinkedQueue<>();
  private final AtomicInteger count = new AtomicInteger();
  private final Script script;

  /** Chooses the reply to a call. Called from several threads at once. */
  public interface Script {
    MockReply reply(Call call) throws Exception;
  }

  /** One request. Numbers count from 1, and header names are in lower case. */
  public record Call(int number, String path, Map<String, String> headers, String body) {
    @SuppressWarnings("unchecked")
    public Map<String, Object> json() {
      return (Map<String, Object>) Json.read(body);
    }

    /** The last user message. */
    public String prompt() {
      return message("user");
    }

    /** The system message; empty if there is none. */
    public String system() {
      return message("system");
    }

    /** Whether JSON is asked for, as a reflector or judge does. */
    public boolean wantsJson() {
      return json().containsKey("response_format");
    }

    private String message(String role) {
      return ((List<?>) json().get("messages"))
          .stream()
              .map(message -> (Map<?, ?>) message)
              .filter(message -> role.equals(message.get("role")))
              .map(message -> Json.text(message.get("content")))
              .reduce("", (earlier, later) -> later);
    }
  }

  private MockServer(Script script) {
    this.script = script;
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 4096);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/", this::serve);
    server.setExecutor(threads);
    server.start();
  }

  public static MockServer answering(Script script) {
    return new MockServer(script);
  }

  /** Gives these replies in order, and then the last one again. */
  public static MockServer replying(MockReply... replies) {
    return answering(call -> replies[Math.min(call.number(), replies.length) - 1]);
  }

  public String baseUrl() {
    return "http://127.0.0.1:" + server.getAddress().getPort() + "/v1";
  }

  /** The requests so far. */
  public List<Call> calls() {
    return List.copyOf(calls);
  }

  private void serve(HttpExchange exchange) throws IOException {
    Map<String, String> headers = new HashMap<>();
    exchange
        .getRequestHeaders()
        .forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), values.get(0)));
    String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
    var call =
        new Call(count.incrementAndGet(), exchange.getRequestURI().toString(), headers, body);
    calls.add(call);
    try {
      script.reply(call).send(exchange);
    } catch (Exception e) {
      // The server closes the connection when a handler throws.
      throw new IOException(e);
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
    server.stop(0);
  }
}
