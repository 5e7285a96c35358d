package dev.retake.evolve.guard;

import dev.retake.evolve.lesson.Tier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One bullet, or one parameter, of a proposal. Null parts are taken from the lesson and the
 * configuration.
 *
 * @param tier where the lesson is to go; {@code MEMORY} takes it out of the files
 * @param cited the observations that it rests on; if empty, all of the lesson's
 * @param proposer the model that wrote it
 * @param parameter if set, the edit gives this parameter the number in {@code text}
 */
public record Edit(
    String lesson,
    Tier tier,
    @Nullable String text,
    @Nullable String file,
    List<String> cited,
    @Nullable String proposer,
    @Nullable String parameter) {
  public Edit {
    cited = List.copyOf(cited);
  }

  /** Whether it puts a lesson's words into a file. */
  public boolean writesText() {
    return parameter == null && tier != Tier.MEMORY;
  }
}
