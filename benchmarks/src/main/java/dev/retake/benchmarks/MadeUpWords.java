package dev.retake.benchmarks;

import static java.util.stream.Collectors.joining;

import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Seeded nonsense whose words are as unevenly used as a language's. */
final class MadeUpWords {
  private static final int VOCABULARY = 20_000;
  private static final String CONSONANTS = "bdfgklmnprtvz";
  private static final String VOWELS = "aiou";

  private MadeUpWords() {}

  /** The word of rank r is drawn about 1/r as often as the commonest (Zipf's law). */
  static String sentence(SplittableRandom random, int words) {
    return IntStream.range(0, words)
        .mapToObj(i -> word((int) Math.pow(VOCABULARY, random.nextDouble())))
        .collect(joining(" ", "", "."));
  }

  private static String word(int rank) {
    StringBuilder word = new StringBuilder();
    for (int left = rank; left > 0; left /= CONSONANTS.length() * VOWELS.length()) {
      word.append(CONSONANTS.charAt(left % CONSONANTS.length()))
          .append(VOWELS.charAt(left / CONSONANTS.length() % VOWELS.length()));
    }
    return word.append('k').toString();
  }
}
