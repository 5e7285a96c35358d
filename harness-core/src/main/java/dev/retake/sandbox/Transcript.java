package dev.retake.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.retake.input.Text;
import java.io.ByteArrayOutputStream;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits what a job prints into its events and its ordinary output, of which the end is kept. */
final class Transcript {
  /** The line after which time counts against the answer. */
  static final String STARTED = "\u0004started";

  /** Begins the line that ends a request; an exit status follows. */
  private static final Pattern DONE = Pattern.compile("\u0004done (-?\\d{1,3})");

  private static final int KEPT = 4096;

  private final @Nullable String marker;
  private final Consumer<String> events;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private final StringBuilder output = new StringBuilder();
  private long printed;
  private boolean started;
  private OptionalInt status = OptionalInt.empty();

  /** Without a marker there is no request, so nothing that is printed can end one. */
  Transcript(@Nullable String marker, Consumer<String> events, boolean started) {
    this.marker = marker;
    this.events = events;
    this.started = started;
  }

  void accept(byte[] chunk) {
    int from = 0;
    for (int i = 0; i < chunk.length; i++) {
      if (chunk[i] == '\n') {
        line.write(chunk, from, i - from);
        endLine();
        from = i + 1;
      }
    }
    line.write(chunk, from, chunk.length - from);
  }

  private void endLine() {
    String text = line.toString(UTF_8);
    int size = line.size() + 1;
    line.reset();
    // An event may land in the middle of a line that the answer left open.
    int event = marker == null ? -1 : text.indexOf(marker);
    Matcher done = marker != null && text.startsWith("\u0004") ? DONE.matcher(text) : null;
    if (marker != null && event >= 0) {
      printed += event;
      String body = text.substring(event + marker.length());
      if (body.equals("started")) {
        started = true;
      } else {
        events.accept(body);
      }
    } else if (done != null && done.matches()) {
      status = OptionalInt.of(Integer.parseInt(done.group(1)));
    } else if (marker == null && !started && text.equals(STARTED)) {
      started = true;
    } else {
      printed += size;
      output.append(text).append('\n');
      if (output.length() > 2 * KEPT) {
        output.delete(0, output.length() - KEPT);
      }
    }
  }

  boolean started() {
    return started;
  }

  /** Present once the request has ended. */
  OptionalInt status() {
    return status;
  }

  long printedBytes() {
    return printed + line.size();
  }

  String output() {
    return Text.tail(output + line.toString(UTF_8), KEPT);
  }
}
