package dev.retake.report;

import dev.retake.cost.Tokens;
import dev.retake.stats.Bill;
import dev.retake.stats.Estimate;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Spells numbers the same way in every report. Undefined is "n/a"; a missing cost, "unknown". */
public final class Figures {
  private static final String UNDEFINED = "n/a";
  private static final Pattern CONTROL =
      Pattern.compile("[\\p{Cc}\\u2028\\u2029\\u202a-\\u202e\\u2066-\\u2069]+");

  private Figures() {}

  public static String percent(@Nullable Double rate) {
    if (rate == null) {
      return UNDEFINED;
    }
    // Neither "all" nor "none" is said unless it is so.
    return format(
        "%.1f%%", rate > 0 && rate < 1 ? Math.max(0.1, Math.min(99.9, rate * 100)) : rate * 100);
  }

  public static String percentInterval(@Nullable Estimate rate) {
    return rate == null || rate.low() == null
        ? UNDEFINED
        : percent(rate.low()) + " to " + percent(rate.high());
  }

  /** A difference in percentage points, with its sign. */
  public static String points(@Nullable Double difference) {
    return difference == null ? UNDEFINED : format("%+.1f", difference * 100);
  }

  public static String pointsInterval(Estimate difference) {
    return difference.low() == null
        ? UNDEFINED
        : points(difference.low()) + " to " + points(difference.high());
  }

  public static String decimal(@Nullable Double value, int places) {
    return value == null ? UNDEFINED : format("%." + places + "f", value);
  }

  public static String p(double p) {
    return p < 0.0001 ? "<0.0001" : format("%.4f", p);
  }

  /** Cents, or three significant digits for less than a dollar. */
  public static String money(@Nullable BigDecimal usd) {
    if (usd == null) {
      return "unknown";
    }
    BigDecimal size = usd.abs();
    BigDecimal rounded =
        size.compareTo(BigDecimal.ONE) >= 0
            ? size.setScale(2, RoundingMode.HALF_UP)
            : size.round(new MathContext(3)).stripTrailingZeros();
    return (usd.signum() < 0 ? "-$" : "$")
        + (rounded.scale() < 2 ? rounded.setScale(2) : rounded).toPlainString();
  }

  public static String tokens(@Nullable Tokens tokens) {
    return tokens == null ? "unknown" : format("%,d", tokens.total());
  }

  /** A lower bound, if some calls never said what they used. */
  public static String totalCost(Bill bill) {
    BigDecimal cost = bill.total().costUsd();
    return (cost == null ? "" : bound(bill)) + money(cost);
  }

  public static String totalTokens(Bill bill) {
    Tokens tokens = bill.total().tokens();
    return (tokens == null ? "" : bound(bill)) + tokens(tokens);
  }

  private static String bound(Bill bill) {
    return bill.unansweredCalls() > 0 ? "at least " : "";
  }

  /** An ISO 8601 instant, to the minute. */
  static String moment(String instant) {
    return plain(instant.replaceFirst("T(\\d\\d:\\d\\d).*Z", " $1 UTC"));
  }

  public static String whole(long number) {
    return format("%,d", number);
  }

  /** As in "1 task" and "1,200 tasks". */
  public static String count(long count, String noun) {
    return format("%,d %s%s", count, noun, count == 1 ? "" : "s");
  }

  /** Users' and models' text on one line, without what a terminal would take for a command. */
  public static String plain(String text) {
    return CONTROL.matcher(text).replaceAll(" ");
  }

  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
