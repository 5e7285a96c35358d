package dev.retake.temporal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.util.Base64;
import java.util.regex.Pattern;

/** Reads Temporal's messages as someone with access to the server could. */
final class Payloads {
  private static final Pattern TAIL = Pattern.compile("\"tail\":\"([^\"]+)\"");

  private Payloads() {}

  /** The message's bytes, followed by the content of each parcel in it. */
  static String text(byte[] message) {
    String raw = new String(message, ISO_8859_1);
    return raw
        + TAIL.matcher(raw)
            .results()
            .map(tail -> new String(Base64.getDecoder().decode(tail.group(1)), ISO_8859_1))
            .collect(joining());
  }
}
