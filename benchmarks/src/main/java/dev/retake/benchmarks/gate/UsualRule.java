package dev.retake.benchmarks.gate;

import org.apache.commons.statistics.distribution.BinomialDistribution;

/** What teams do without a gate, on one run of each side. */
enum UsualRule {
  ANY_DROP("Any drop in the rate"),
  LARGE_DROP("A drop over 10 points"),
  SIGNIFICANT_DROP("A significant two-sided paired test");

  final String title;

  UsualRule(String title) {
    this.title = title;
  }

  boolean blocks(int lost, int gained, int tasks) {
    return lost > gained
        && switch (this) {
          case ANY_DROP -> true;
          case LARGE_DROP -> 10 * (lost - gained) > tasks;
          case SIGNIFICANT_DROP ->
              2 * BinomialDistribution.of(lost + gained, 0.5).cumulativeProbability(gained) < 0.05;
        };
  }
}
