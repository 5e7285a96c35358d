package dev.retake.evolve.internal.guard;

import static java.util.Objects.requireNonNullElse;

import dev.retake.evolve.Tier;
import dev.retake.input.Json;
import java.math.BigDecimal;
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

  public static Edit placing(String lesson, Tier tier) {
    return new Edit(lesson, tier, null, null, List.of(), null, null);
  }

  public static Edit tuning(String parameter, BigDecimal value, String lesson) {
    return new Edit(lesson, Tier.BLOCK, Json.text(value), null, List.of(), null, parameter);
  }

  public Edit withText(String other) {
    return new Edit(lesson, tier, other, file, cited, proposer, parameter);
  }

  public Edit into(String other) {
    return new Edit(lesson, tier, text, other, cited, proposer, parameter);
  }

  public Edit citing(List<String> observations) {
    return new Edit(lesson, tier, text, file, observations, proposer, parameter);
  }

  public Edit by(String model) {
    return new Edit(lesson, tier, text, file, cited, model, parameter);
  }

  /** What it changes: the parameter, or else the lesson. */
  public String key() {
    return requireNonNullElse(parameter, lesson);
  }

  /** Whether it puts a lesson's words into a file. */
  public boolean writesText() {
    return parameter == null && tier != Tier.MEMORY;
  }
}
