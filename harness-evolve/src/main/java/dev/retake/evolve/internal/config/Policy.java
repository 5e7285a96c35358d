package dev.retake.evolve.internal.config;

import dev.retake.evolve.Tier;
import dev.retake.evolve.internal.surface.ManagedBlock;
import dev.retake.input.Fields;
import java.time.Duration;
import java.util.Map;

/**
 * The thresholds and limits of harness.yaml.
 *
 * @param thresholds the distinct tasks that a lesson needs for each tier
 * @param window the time in which at most {@code promotions} may be made
 * @param holdOut how long a rejected lesson stays out, at least
 * @param candidates the most that one round of evolving puts to the canary
 */
public record Policy(
    Map<Tier, Integer> thresholds,
    int bullets,
    int characters,
    int promotions,
    Duration window,
    Duration apart,
    Duration holdOut,
    int newObservations,
    Duration expiry,
    int candidates,
    int bulletsPerPromotion) {

  static Policy from(Fields file) {
    Fields tiers = file.section("thresholds").allow("notes", "block", "rules");
    int notes = atLeast(1, tiers, "notes", 3);
    int block = atLeast(notes, tiers, "block", Math.max(notes, 5));
    int rules = atLeast(block, tiers, "rules", Math.max(block, 10));
    Fields limits =
        file.section("limits")
            .allow(
                "bullets",
                "characters",
                "promotions",
                "windowDays",
                "hoursApart",
                "holdOutHours",
                "newObservations",
                "expiryDays",
                "candidates",
                "bulletsPerPromotion",
                "costUsd");
    return new Policy(
        Map.of(Tier.NOTES, notes, Tier.BLOCK, block, Tier.RULES, rules),
        atLeast(1, limits, "bullets", 20),
        atLeast(1, limits, "characters", 3_000),
        atLeast(1, limits, "promotions", 3),
        Duration.ofDays(atLeast(1, limits, "windowDays", 7)),
        Duration.ofHours(atLeast(0, limits, "hoursApart", 24)),
        Duration.ofHours(atLeast(0, limits, "holdOutHours", 48)),
        atLeast(0, limits, "newObservations", 3),
        Duration.ofDays(atLeast(1, limits, "expiryDays", 90)),
        atLeast(1, limits, "candidates", 3),
        atLeast(1, limits, "bulletsPerPromotion", 5));
  }

  public int threshold(Tier tier) {
    return thresholds.getOrDefault(tier, 1);
  }

  public boolean fits(ManagedBlock block) {
    return block.contents().size() <= bullets && block.characters() <= characters;
  }

  static int atLeast(int least, Fields section, String key, int fallback) {
    int value = section.integer(key, fallback);
    if (value < least) {
      throw section.error(
          key, "\"%s\" must be at least %d, but was %d.".formatted(key, least, value));
    }
    return value;
  }
}
