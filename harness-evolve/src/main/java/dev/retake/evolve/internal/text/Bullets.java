package dev.retake.evolve.internal.text;

import dev.retake.input.Secrets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The wording of a lesson. */
public final class Bullets {
  private static final Pattern BECAUSE =
      Pattern.compile("(?i)^[^,]{0,40}?\\bbecause (?!of\\b)([^,;]+?)[.!]?$");
  private static final Pattern PLAIN_SENTENCE = Pattern.compile("(?!When |If )\\p{Lu}\\p{Ll}");
  private static final Pattern NEXT_STEP = Pattern.compile("\\.\\s+Then\\b");
  private static final Pattern BREAKS = Pattern.compile("[\\s\\p{Z}\\p{Cc}]+");
  private static final Pattern UNSEEN = Pattern.compile("[\\p{Cf}\\p{Cs}]");
  private static final Pattern OPENS_MARKUP =
      Pattern.compile("(?i)<(?=!--| ?/? ?recalled_lessons)");

  private Bullets() {}

  /** What went wrong: the clause after "because", or else the whole sentence. */
  public static String cause(String rootCause) {
    Matcher because = BECAUSE.matcher(rootCause);
    return because.matches() ? because.group(1) : rootCause;
  }

  /** The fix, led by the situation that calls for it if the root cause states one as a clause. */
  public static String of(String rootCause, String fix) {
    String cause = cause(rootCause);
    if (cause.equals(rootCause) || !PLAIN_SENTENCE.matcher(fix).lookingAt()) {
      return safe(fix);
    }
    // One sentence, so that the condition covers every step.
    String steps = NEXT_STEP.matcher(fix).replaceAll(", then");
    return safe(
        "When " + cause + ", " + Character.toLowerCase(steps.charAt(0)) + steps.substring(1));
  }

  /** One line, with no key, nothing invisible, and nothing that could open or close a block. */
  public static String safe(String text) {
    String line = BREAKS.matcher(UNSEEN.matcher(text).replaceAll("")).replaceAll(" ").strip();
    return OPENS_MARKUP.matcher(Secrets.redact(line)).replaceAll("&lt;").replace("-->", "--&gt;");
  }
}
