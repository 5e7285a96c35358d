package dev.retake.input;

import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.regex.Pattern;

/** Keeps keys out of everything that Retake stores or prints. */
public final class Secrets {
  private static final Pattern KEY_VARIABLE =
      Pattern.compile("(?i)(.*_)?(API_?KEY|KEY|TOKEN|SECRET|PASSWORD)");
  // Placeholders such as "ollama" are ordinary words, and hiding them would mangle answers.
  private static final int SHORTEST = 8;
  private static final Set<String> KEYS = new CopyOnWriteArraySet<>();

  static {
    System.getenv()
        .forEach(
            (name, value) -> {
              if (KEY_VARIABLE.matcher(name).matches() && value.length() >= 2 * SHORTEST) {
                register(value);
              }
            });
  }

  private Secrets() {}

  public static void register(String key) {
    if (key.strip().length() >= SHORTEST) {
      KEYS.add(key.strip());
    }
  }

  /** Hides registered keys, and those in environment variables named like keys. */
  public static String redact(String text) {
    String clean = text;
    for (String key : KEYS) {
      clean = clean.replace(key, "[key]");
    }
    return clean;
  }
}
