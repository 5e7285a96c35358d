package dev.retake.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Shortens and digests text. */
public final class Text {
  private static final ThreadLocal<MessageDigest> DIGESTS = ThreadLocal.withInitial(Text::sha256);

  private Text() {}

  /** At most the first {@code length} characters, then "..." if any were cut. */
  public static String head(String text, int length) {
    if (text.length() <= length) {
      return text;
    }
    return text.substring(0, Character.isLowSurrogate(text.charAt(length)) ? length - 1 : length)
        + "...";
  }

  /** At most the last {@code length} characters. */
  public static String tail(String text, int length) {
    int start = text.length() - length;
    if (start <= 0) {
      return text;
    }
    return text.substring(Character.isLowSurrogate(text.charAt(start)) ? start + 1 : start);
  }

  /** Sixteen hex digits of SHA-256: enough to notice a change. */
  public static String digest(String text) {
    return HexFormat.of().formatHex(DIGESTS.get().digest(text.getBytes(UTF_8)), 0, 8);
  }

  public static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** What a reply says after its leading {@code <think>} block; nothing if that never ends. */
  public static String afterThinking(String reply) {
    int end = reply.indexOf("</think>");
    // Some chat templates open the block themselves, so the reply has only its end.
    boolean openedBefore =
        reply.startsWith("\n</think>\n", end - 1) && reply.lastIndexOf("<think>", end) < 0;
    if (!openedBefore && !reply.stripLeading().startsWith("<think>")) {
      return reply;
    }
    return end < 0 ? "" : reply.substring(end + "</think>".length());
  }
}
