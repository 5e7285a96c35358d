package dev.retake.model;

import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.agent.Step;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.input.Json;
import dev.retake.input.Secrets;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.nio.channels.UnresolvedAddressException;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An address that JSON is posted to, with its key, headers and whole-call deadline. */
final class Service {
  private static final Pattern SECRET_NAME =
      Pattern.compile("(?i).*(key|token|secret|auth|cookie|password|sig|code).*");
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)localhost|127(\\.\\d+){3}|0\\.0\\.0\\.0|\\[::1]");

  private final URI uri;
  private final ApiKey key;
  private final String keyHeader;
  private final Duration deadline;
  private final Map<String, String> headers = new LinkedHashMap<>();

  /** Made on first use, since it slows start-up. */
  private static final class Shared {
    // vLLM drops the body of a request that offers to upgrade to HTTP/2.
    static final HttpClient CLIENT =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(30))
            .build();
  }

  Service(Fields settings, URI uri, ApiKey key, String usualKeyHeader) {
    this.uri = uri;
    this.key = key;
    keyHeader = settings.text("apiKeyHeader", usualKeyHeader);
    settings.valid("apiKeyHeader", () -> HttpRequest.newBuilder().header(keyHeader, ""));
    double seconds = settings.number("seconds", (double) Deadline.DEFAULT.toSeconds());
    if (seconds < 0.001 || seconds > 86_400) {
      throw settings.error(
          "seconds", "\"seconds\" must be from 0.001 to 86400, but was " + seconds + ".");
    }
    deadline = Duration.ofMillis(Math.round(seconds * 1000));
    Fields given = settings.section("headers");
    given.values().keySet().forEach(name -> addHeader(given, name));
  }

  /** Refuses any setting but a service's own and these. */
  static void allow(Fields settings, List<String> others) {
    var own = Stream.of("apiKeyEnv", "apiKeyHeader", "headers", "seconds");
    settings.allow(Stream.concat(others.stream(), own).toArray(String[]::new));
  }

  private void addHeader(Fields given, String name) {
    String value = given.text(name).strip();
    hideIfSecret(name, value.replaceFirst("(?i)^(Bearer|Basic) ", ""));
    try {
      HttpRequest.newBuilder().header(name, value);
    } catch (IllegalArgumentException e) {
      throw given.error(name, "the header \"" + name + "\" can't be sent. Fix or remove it.");
    }
    headers.put(name, value);
  }

  /** Reads an address and appends a path to it. Errors don't quote it, as it may hold a key. */
  static URI address(Fields settings, String key, String url, String path) {
    String[] parts = url.strip().split("\\?", 2);
    String base = path.isEmpty() ? parts[0] : parts[0].replaceFirst("/+$", "");
    String query = parts.length == 2 ? "?" + parts[1] : "";
    Pattern.compile("[?&]([^=&]+)=([^&]*)")
        .matcher(query)
        .results()
        .forEach(pair -> hideIfSecret(pair.group(1), pair.group(2)));
    String wanted =
        "\"%s\" must be an address such as http://127.0.0.1:8080/v1, with no user name or password."
            .formatted(key);
    try {
      URI uri = new URI((base.endsWith(path) ? base : base + path) + query);
      boolean web = "http".equals(uri.getScheme()) || "https".equals(uri.getScheme());
      if (!web || uri.getHost() == null || uri.getUserInfo() != null || uri.getPort() > 65_535) {
        throw settings.error(key, wanted);
      }
      return uri;
    } catch (URISyntaxException e) {
      throw settings.error(key, wanted);
    }
  }

  private static void hideIfSecret(String name, String value) {
    if (SECRET_NAME.matcher(name).matches()) {
      Secrets.register(value);
    }
  }

  boolean remote() {
    return !LOOPBACK.matcher(uri.getHost()).matches();
  }

  /** Throws BadInputException if the key is missing. */
  void requireKey() {
    key.value();
  }

  /** Makes one attempt in the course of a step. An interrupt cancels it. */
  HttpResponse<CappedText> post(Map<String, ?> body, Step step) throws InterruptedException {
    step.awaiting(deadline);
    try {
      return post(body);
    } catch (BadInputException missingKey) {
      throw new InfrastructureException(Kind.FATAL, String.valueOf(missingKey.getMessage()));
    }
  }

  /** Makes one attempt. Throws BadInputException if the key is missing. */
  HttpResponse<CappedText> post(Map<String, ?> body) throws InterruptedException {
    try {
      return send(request(body));
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /** Gets another path of the same API, with the same key, headers and query. */
  HttpResponse<CappedText> get(String ownPath, String otherPath, Duration limit)
      throws IOException, InterruptedException {
    String address = uri.toString().replaceFirst(Pattern.quote(ownPath) + "(?=\\?|$)", otherPath);
    return send(withHeaders(HttpRequest.newBuilder(URI.create(address)).timeout(limit)));
  }

  HttpRequest request(Map<String, ?> body) {
    return withHeaders(
        HttpRequest.newBuilder(uri)
            .timeout(deadline)
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(Json.write(body))));
  }

  private HttpRequest withHeaders(HttpRequest.Builder request) {
    headers.forEach(request::setHeader);
    if (!key.value().isEmpty()) {
      String scheme = keyHeader.equalsIgnoreCase("Authorization") ? "Bearer " : "";
      request.setHeader(keyHeader, scheme + key.value());
    }
    return request.build();
  }

  private static HttpResponse<CappedText> send(HttpRequest request)
      throws IOException, InterruptedException {
    HttpClient client = Shared.CLIENT;
    long end = System.nanoTime() + request.timeout().orElseThrow().toNanos();
    // The request's own timeout ends at the headers, so the body gets what is left.
    return client.send(request, head -> new CappedText.Collector(end - System.nanoTime()));
  }

  private InfrastructureException failure(IOException failure) {
    Kind kind = Kind.TRANSIENT;
    String what = "dropped the call: " + failure.getMessage();
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof CertificateException) {
        kind = Kind.FATAL;
        what = "has a certificate that Java doesn't trust. Add it to the JVM's trust store.";
      } else if (cause instanceof UnresolvedAddressException) {
        what = "names a host that can't be found. Check the address and the network.";
      } else if (cause instanceof ConnectException
          || cause instanceof HttpConnectTimeoutException) {
        what = "can't be reached. Check that the server is running at that address.";
      } else if (cause instanceof HttpTimeoutException || cause instanceof TimeoutException) {
        return new InfrastructureException(
            kind,
            "%s gave no whole reply in %s s. If it needs longer, raise its \"seconds\"."
                .formatted(this, deadline.toMillis() / 1000.0));
      }
    }
    return new InfrastructureException(kind, this + " " + what, Duration.ZERO, failure);
  }

  /** The address without its query, which may hold a key. */
  @Override
  public String toString() {
    return Secrets.redact(uri.getScheme() + "://" + uri.getRawAuthority() + uri.getRawPath());
  }
}
