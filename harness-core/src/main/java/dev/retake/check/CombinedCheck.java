package dev.retake.check;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.input.Fields;
import dev.retake.task.Task;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Several checks as one: all of them, any of them, or a weighted score against a threshold. */
record CombinedCheck(Rule rule, List<Weighted> parts, double threshold)
    implements Check, Described {
  enum Rule {
    ALL_OF,
    ANY_OF,
    WEIGHTED
  }

  // Weights such as 0.1 and 0.7 don't add up exactly.
  private static final double ROUNDING = 1e-9;

  CombinedCheck {
    parts = List.copyOf(parts);
    if (parts.isEmpty()) {
      throw new IllegalArgumentException("at least one check is needed");
    }
    if (!(threshold > 0 && threshold <= 1)) {
      throw new IllegalArgumentException(
          "threshold must be above 0 and at most 1, but was " + threshold);
    }
  }

  static CombinedCheck of(Rule rule, List<Check> checks) {
    return new CombinedCheck(
        rule, checks.stream().map(check -> new Weighted(check, 1)).toList(), 1);
  }

  static CombinedCheck from(Rule rule, Fields spec, Fields experiment) {
    spec.allow("type", "checks");
    List<Check> checks =
        spec.sections("checks", "type").stream().map(s -> Checks.from(s, experiment)).toList();
    return spec.valid("checks", () -> of(rule, checks));
  }

  static CombinedCheck weightedFrom(Fields spec, Fields experiment) {
    spec.allow("type", "checks", "threshold");
    double threshold = spec.decimal("threshold").doubleValue();
    List<Weighted> parts = new ArrayList<>();
    for (Fields part : spec.sections("checks", "type")) {
      Check check = Checks.from(part.without("weight"), experiment);
      parts.add(part.valid("weight", () -> new Weighted(check, part.number("weight", 1))));
    }
    return spec.valid("threshold", () -> new CombinedCheck(Rule.WEIGHTED, parts, threshold));
  }

  @Override
  public CheckResult check(Attempt attempt) throws Exception {
    List<CheckResult> results = new ArrayList<>();
    double earned = 0;
    double possible = 0;
    for (Weighted part : parts) {
      CheckResult result = run(part.check(), attempt);
      results.add(result);
      if (rule == Rule.ANY_OF && result.passed()) {
        return result.withReasoning(lines(results.stream().map(CheckResult::reasoning)));
      }
      earned += part.weight() * result.score();
      possible += part.weight();
    }
    double score =
        rule == Rule.ANY_OF
            ? results.stream().mapToDouble(CheckResult::score).max().orElseThrow()
            : Math.min(1, earned / possible);
    boolean passed =
        rule == Rule.WEIGHTED
            ? score >= threshold * (1 - ROUNDING)
            : results.stream().allMatch(CheckResult::passed);
    return new CheckResult(
        passed,
        score,
        passed ? "" : lines(results.stream().filter(r -> !r.passed()).map(CheckResult::feedback)),
        lines(results.stream().map(CheckResult::reasoning)));
  }

  private static CheckResult run(Check check, Attempt attempt) throws Exception {
    try {
      return requireNonNull(check.check(attempt), "a check returned null");
    } catch (AssertionError e) {
      return CheckResult.fail(requireNonNullElse(e.getMessage(), "An assertion failed."));
    }
  }

  private static String lines(Stream<String> texts) {
    return texts.filter(text -> !text.isEmpty()).distinct().collect(joining("\n"));
  }

  @Override
  public void validate(Task task) {
    parts.forEach(part -> part.check().validate(task));
  }

  @Override
  public Set<String> fields() {
    return parts.stream()
        .flatMap(part -> part.check().fields().stream())
        .collect(Collectors.toUnmodifiableSet());
  }

  @Override
  public boolean mayQuoteKey() {
    return parts.stream().anyMatch(part -> part.check().mayQuoteKey());
  }

  @Override
  public Description description() {
    Map<String, String> settings = new HashMap<>();
    settings.put("type", rule.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    if (rule == Rule.WEIGHTED) {
      settings.put("threshold", String.valueOf(threshold));
      settings.put("weights", parts.stream().map(Weighted::weight).toList().toString());
    }
    Description all = Description.of(settings);
    for (int i = 0; i < parts.size(); i++) {
      all = all.with("checks." + i, Description.of(parts.get(i).check()));
    }
    return all;
  }
}
