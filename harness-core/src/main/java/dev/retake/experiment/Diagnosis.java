package dev.retake.experiment;

import dev.retake.input.Secrets;
import dev.retake.report.Figures;
import java.util.Locale;

/** One thing that the {@link Doctor} looked at, and how to mend it if it needs that. */
public record Diagnosis(Level level, String subject, String text) {
  /** How much it matters. */
  public enum Level {
    OK,
    /** Not tried, not certain, or needed only by some experiments. */
    NOTE,
    /** The experiment can't run like this. */
    PROBLEM
  }

  @Override
  public String toString() {
    return Figures.plain(
        Secrets.redact(
            "%-8s %s: %s".formatted(level.name().toLowerCase(Locale.ROOT), subject, text)));
  }
}
