package dev.retake.gate;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Text as words and symbols, without case, spacing or a sentence's punctuation. */
final class WordRuns {
  // Scripts that have no spaces count a character as a word.
  private static final Pattern TOKEN =
      Pattern.compile(
          "[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}]"
              + "|\\d++\\.\\d++"
              + "|[\\p{L}\\p{M}\\p{N}_&&[^\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}]]++"
              + "|[[\\p{S}*/%\\&\\-]&&[^`]]");

  private WordRuns() {}

  static List<String> of(String text) {
    String plain = Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    return TOKEN.matcher(plain).results().map(token -> token.group()).toList();
  }

  /** The words and numbers alone. */
  static List<String> withoutSymbols(String text) {
    return of(text).stream()
        .filter(word -> Character.isLetterOrDigit(word.codePointAt(0)))
        .toList();
  }

  /** Every run of so many words in a row. */
  static Set<String> runs(List<String> words, int length) {
    Set<String> runs = new HashSet<>();
    for (int end = length; end <= words.size(); end++) {
      runs.add(String.join(" ", words.subList(end - length, end)));
    }
    return runs;
  }
}
