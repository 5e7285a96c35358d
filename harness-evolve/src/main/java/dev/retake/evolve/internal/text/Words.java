package dev.retake.evolve.internal.text;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Splits text into words. Each Chinese character is one. */
public final class Words {
  static final String WORD = "\\p{IsHan}|[\\p{L}\\p{N}\\p{M}&&[^\\p{IsHan}]]++(?:'\\p{L}+)?";
  private static final Pattern WORDS = Pattern.compile(WORD);
  private static final Pattern SENTENCE_END =
      Pattern.compile("(?<=[.!?])(?<!\\b(?:e\\.g|i\\.e|vs)\\.)\\s+|(?<=[。！？])|\\R");

  /** Words that say nothing of what a lesson is about. */
  public static final Set<String> FILLER =
      Set.of(
          ("a about again all also always am an and answer answers any are as at be been being but"
               + " by can check could did do does each ensure every first for from give had has"
               + " have how i if in into is it it's its just make may me must my of on or our"
               + " please remember should so some sure than that the their them then there these"
               + " they this those to use used uses using was we were what when whenever where"
               + " which while who will with would you your 的 了 是 在 和 与 及 或 要 请 先 之 把 将 被 对 就 都 也 还"
               + " 而 得 地 着 这 那 个 一 应 该 须 务 必 总 始 终 有 时 使 用")
              .split(" ", -1));

  private Words() {}

  /** Lower case, with one form of each apostrophe and of full-width characters. */
  public static String fold(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .replace('’', '\'');
  }

  /** Folded, and with one space for each run of white space. */
  public static String plain(String text) {
    return fold(text).strip().replaceAll("\\s+", " ");
  }

  public static List<String> of(String text) {
    return WORDS.matcher(fold(text)).results().map(MatchResult::group).toList();
  }

  public static List<String> sentences(String text) {
    return SENTENCE_END
        .splitAsStream(text)
        .map(String::strip)
        .filter(each -> !each.isEmpty())
        .toList();
  }

  static boolean isChinese(String word) {
    return Character.UnicodeScript.of(word.codePointAt(0)) == Character.UnicodeScript.HAN;
  }
}
