package dev.retake.report;

import static java.util.Objects.requireNonNullElse;

import dev.retake.report.HarnessReport.Fact;
import dev.retake.stats.ArmSummary;
import dev.retake.stats.Comparison;
import dev.retake.stats.Estimate;
import dev.retake.stats.Summary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The first screen: a card for each arm, and a row for each difference. */
final class HtmlOverview {
  private static final int MOST_DIFFERENCES = 10;

  /** An estimate drawn on a track, in hundredths of the track's width. */
  record Span(String at, String from, String width) {
    static Span of(Estimate estimate, double least, double most) {
      double low = requireNonNullElse(estimate.low(), estimate.value());
      double high = requireNonNullElse(estimate.high(), estimate.value());
      double scale = 100 / (most - least);
      return new Span(
          Figures.decimal((estimate.value() - least) * scale, 2),
          Figures.decimal((low - least) * scale, 2),
          Figures.decimal((high - low) * scale, 2));
    }
  }

  record Card(
      String name,
      String colour,
      String figure,
      String detail,
      List<Span> span,
      List<Fact> facts) {}

  record Difference(
      String arm,
      String against,
      Tone tone,
      String judgement,
      String points,
      String interval,
      Span span,
      int gained,
      int lost,
      String p,
      String extra) {}

  private HtmlOverview() {}

  /** The arms that get a card and a line in the charts: the last eight, as colours run out. */
  static List<ArmSummary> featured(Summary summary) {
    List<ArmSummary> arms = summary.arms();
    return arms.subList(Math.max(0, arms.size() - Chart.COLOURS), arms.size());
  }

  static List<Card> cards(Summary summary) {
    List<ArmSummary> arms = featured(summary);
    return IntStream.range(0, arms.size())
        .mapToObj(i -> card(arms.get(i), Chart.colour(i)))
        .toList();
  }

  private static Card card(ArmSummary arm, String colour) {
    Estimate rate = arm.successRate();
    String solved = Figures.whole(arm.solved()) + " of " + Figures.whole(arm.trials());
    List<Fact> facts = new ArrayList<>();
    if (rate == null) {
      facts.add(new Fact("Tasks", Figures.whole(arm.tasks())));
      facts.add(new Fact("Rounds", Figures.whole(arm.rounds().rounds())));
    } else {
      facts.add(new Fact("Mean rounds spent", Figures.decimal(arm.rounds().meanRoundsSpent(), 2)));
      facts.add(
          new Fact("Mean rounds to pass", Figures.decimal(arm.rounds().meanRoundsToPass(), 2)));
      facts.add(new Fact("Improvement efficiency", SummaryTables.efficiency(arm.rounds())));
    }
    String calls = Figures.count(arm.bill().total().calls(), "call");
    facts.add(new Fact("Cost", Figures.totalCost(arm.bill()) + " · " + calls));
    if (arm.errors() + arm.missing() > 0) {
      facts.add(new Fact("Not scored", Figures.count(arm.errors() + arm.missing(), "trial")));
    }
    return rate == null
        ? new Card(arm.name(), colour, solved, "trials solved", List.of(), facts)
        : new Card(
            arm.name(),
            colour,
            Figures.percent(rate.value()),
            solved + " solved · 95% interval " + Figures.percentInterval(rate),
            List.of(Span.of(rate, 0, 1)),
            facts);
  }

  /** The last pairs first, which puts reflect against retry on top. */
  static List<Difference> differences(Summary summary) {
    List<Comparison> shown = new ArrayList<>(summary.comparisons());
    Collections.reverse(shown);
    if (shown.size() > MOST_DIFFERENCES) {
      shown.sort(Comparator.comparing(c -> !alike(summary.arm(c.arm()), summary.arm(c.against()))));
    }
    List<Comparison> first = shown.stream().limit(MOST_DIFFERENCES).toList();
    double widest =
        first.stream().mapToDouble(c -> farthest(c.difference())).reduce(0.05, Math::max);
    return first.stream().map(each -> difference(summary, each, 1.1 * widest)).toList();
  }

  /** How far from zero an estimate or its interval reaches. */
  private static double farthest(Estimate estimate) {
    return Stream.of(estimate.value(), estimate.low(), estimate.high())
        .filter(Objects::nonNull)
        .mapToDouble(Math::abs)
        .max()
        .orElseThrow();
  }

  /** Arms of one run, or one arm in two runs. */
  private static boolean alike(ArmSummary one, ArmSummary other) {
    return one.plan().run().equals(other.plan().run()) || ownName(one).equals(ownName(other));
  }

  private static String ownName(ArmSummary arm) {
    String prefix = arm.plan().run() + "/";
    return arm.name().startsWith(prefix) ? arm.name().substring(prefix.length()) : arm.name();
  }

  private static Difference difference(Summary summary, Comparison c, double reach) {
    boolean unlike =
        SummaryNotes.lowerLimit(summary.arm(c.arm()).plan(), summary.arm(c.against()).plan())
            .isPresent();
    Tone tone =
        unlike || !summary.arm(c.arm()).complete() || !summary.arm(c.against()).complete()
            ? Tone.OPEN
            : Tone.of(c);
    String judgement =
        unlike
            ? "unequal limits"
            : tone == Tone.GOOD ? "better" : tone == Tone.BAD ? "worse" : "can't tell";
    return new Difference(
        c.arm(),
        c.against(),
        tone,
        judgement,
        Figures.points(c.difference().value()),
        Figures.pointsInterval(c.difference()),
        Span.of(c.difference(), -reach, reach),
        c.gained(),
        c.lost(),
        Figures.p(c.adjustedP()),
        SummaryTables.extra(c));
  }

  /** Empty if the first screen shows every arm and difference. */
  static String omission(Summary summary) {
    return summary.arms().size() <= Chart.COLOURS
            && summary.comparisons().size() <= MOST_DIFFERENCES
        ? ""
        : "Cards and charts show at most the last %d arms, and this table %d differences. The rest are under Figures."
            .formatted(Chart.COLOURS, MOST_DIFFERENCES);
  }
}
