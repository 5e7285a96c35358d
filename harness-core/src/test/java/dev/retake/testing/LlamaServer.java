package dev.retake.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigDecimal;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A real llama-server on a free loopback port, with a tiny model of random weights. The model says
 * nothing useful, and needs temperature 0 to say it in valid UTF-8.
 */
public final class LlamaServer implements AutoCloseable {
  public static final String MODEL = "tiny";

  private static final Pattern LISTENING =
      Pattern.compile("listening on (http://127\\.0\\.0\\.1:\\d+)");

  private final Process process;
  private final String address;

  private LlamaServer(Process process, String address) {
    this.process = process;
    this.address = address;
  }

  /** Skips the test if llama-server, python3 or the model's generator is missing. */
  public static LlamaServer start(Path folder) throws IOException, InterruptedException {
    String server = Needs.program("llama-server").toString();
    String python = Needs.program("python3").toString();
    String generator = Needs.shared("tools/tiny_gguf.py").toString();
    String model = folder.resolve("tiny.gguf").toString();
    Path log = folder.resolve("llama-server.log");
    if (launch(log, python, generator, model).waitFor() != 0) {
      throw new IOException("The model was not written: " + Files.readString(log));
    }
    Process process =
        launch(
            log,
            server,
            "-m",
            model,
            "--alias",
            MODEL,
            "--host",
            "127.0.0.1",
            "--port",
            "0",
            "-c",
            "4096",
            "-np",
            "1",
            "-t",
            "1",
            "--offline",
            "--metrics");
    for (int waited = 0; waited < 1200 && process.isAlive(); waited++) {
      Matcher listening = LISTENING.matcher(new String(Files.readAllBytes(log), UTF_8));
      if (listening.find()) {
        var started = new LlamaServer(process, listening.group(1));
        if (started.get("/health").statusCode() == 200) {
          return started;
        }
      }
      Thread.sleep(50);
    }
    process.destroyForcibly();
    throw new IOException(
        "llama-server did not start: " + new String(Files.readAllBytes(log), UTF_8));
  }

  private static Process launch(Path log, String... command) throws IOException {
    return new ProcessBuilder(command)
        .redirectErrorStream(true)
        .redirectOutput(log.toFile())
        .start();
  }

  public String baseUrl() {
    return address + "/v1";
  }

  /** The prompt tokens that the server has processed, by its own meter; cached ones are not. */
  public long freshInputTokens() throws IOException, InterruptedException {
    return metric("prompt_tokens_total");
  }

  /** The tokens that the server has generated, by its own meter. */
  public long outputTokens() throws IOException, InterruptedException {
    return metric("tokens_predicted_total");
  }

  private long metric(String name) throws IOException, InterruptedException {
    String prefix = "llamacpp:" + name + " ";
    String line =
        get("/metrics").body().lines().filter(l -> l.startsWith(prefix)).findFirst().orElseThrow();
    return new BigDecimal(line.substring(prefix.length())).longValueExact();
  }

  private HttpResponse<String> get(String path) throws IOException, InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(address + path))
            .version(HttpClient.Version.HTTP_1_1)
            .build();
    return HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
