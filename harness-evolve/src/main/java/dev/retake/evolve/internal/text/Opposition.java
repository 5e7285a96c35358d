package dev.retake.evolve.internal.text;

import java.util.List;
import java.util.function.Predicate;

/** The same-topic, opposite-sense rule. */
public final class Opposition {
  private static final double SAME_TOPIC = 0.6;

  private Opposition() {}

  /** Whether some sentence of one text asks for what a sentence of the other rules out. */
  public static boolean between(String one, String other) {
    List<List<Term>> theirs = sentences(other);
    return sentences(one).stream().anyMatch(a -> theirs.stream().anyMatch(b -> opposed(a, b)));
  }

  private static List<List<Term>> sentences(String text) {
    return Words.sentences(text).stream().map(Term::in).toList();
  }

  private static boolean opposed(List<Term> a, List<Term> b) {
    // "If it is empty, stop" and "If it isn't empty, don't stop" agree.
    if (part(a, Term::conditional).flipped(part(b, Term::conditional)) > 0) {
      return false;
    }
    Gist one = part(a, term -> !term.conditional());
    Gist other = part(b, term -> !term.conditional());
    int flipped = one.flipped(other);
    return flipped > 0
        && (2.0 * (flipped + one.shared(other)) >= SAME_TOPIC * (one.size() + other.size())
            || forbids(a, b)
            || forbids(b, a));
  }

  private static boolean forbids(List<Term> a, List<Term> b) {
    Gist forbidden = part(a, term -> term.negated() && !term.conditional());
    Gist asked = part(b, term -> !term.negated() && !term.conditional());
    int flipped = forbidden.flipped(asked);
    return flipped > 0
        && flipped >= SAME_TOPIC * Math.min(forbidden.size(), Math.max(2, asked.size()));
  }

  private static Gist part(List<Term> terms, Predicate<Term> wanted) {
    return Gist.of(terms.stream().filter(wanted));
  }
}
