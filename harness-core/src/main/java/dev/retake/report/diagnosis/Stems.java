package dev.retake.report.diagnosis;

import dev.retake.input.Text;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words that carry a text's meaning. English and Chinese; other languages lose only filler. */
final class Stems {
  private static final int READ = 4_000;
  private static final int STEM = 5;
  private static final Pattern WORD =
      Pattern.compile("\\p{IsHan}+|[\\p{L}&&[^\\p{IsHan}]]{3,}|\\d+|[<>=!]=|[+*/%]");
  private static final Set<String> FILLER =
      stems(
          """
          the and but for not was were are has had have its this that these those with from into than \
          then when which what you your can could should would must will does did all any each only \
          also because there they them more use next time\
          """);

  private Stems() {}

  static Set<String> of(String text) {
    Set<String> words = stems(text);
    words.removeAll(FILLER);
    return words;
  }

  private static Set<String> stems(String text) {
    Set<String> stems = new HashSet<>();
    Matcher match = WORD.matcher(Text.head(text, READ).toLowerCase(Locale.ROOT));
    while (match.find()) {
      String word = match.group();
      if (Character.isIdeographic(word.codePointAt(0))) {
        // Chinese has no spaces, so neighbouring pairs stand for words.
        for (int i = 0; i + 2 <= word.length(); i++) {
          stems.add(word.substring(i, i + 2));
        }
      } else {
        String singular = word.endsWith("s") ? word.substring(0, word.length() - 1) : word;
        stems.add(singular.substring(0, Math.min(STEM, singular.length())));
      }
    }
    return stems;
  }
}
