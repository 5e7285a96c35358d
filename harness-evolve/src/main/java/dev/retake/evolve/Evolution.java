package dev.retake.evolve;

import static java.util.stream.Collectors.joining;

import dev.retake.report.Figures;
import dev.retake.stats.Bill;
import java.util.ArrayList;
import java.util.List;

/**
 * What one round of evolving came to.
 *
 * @param observed how many observations it added
 * @param lessons how many lessons the ledger then held
 * @param diff how the files changed, or in a dry run would change
 */
public record Evolution(
    int observed, int lessons, List<Decision> decisions, String diff, Bill spent) {
  public Evolution {
    decisions = List.copyOf(decisions);
  }

  public boolean has(Action action) {
    return decisions.stream().anyMatch(decision -> decision.action() == action);
  }

  @Override
  public String toString() {
    List<String> parts = new ArrayList<>();
    parts.add(
        "%s; %s in all."
            .formatted(
                Figures.count(observed, "new observation"), Figures.count(lessons, "lesson")));
    decisions.forEach(decision -> parts.add(decision.toString()));
    if (decisions.isEmpty()) {
      parts.add(
          lessons == 0
              ? "Nothing was proposed. Lessons come from runs in which the agent failed and"
                  + " reflected; \"--from RUN\" adds a stored one."
              : "Nothing was proposed. \"retake harness status\" shows what each lesson lacks.");
    }
    if (!diff.isEmpty()) {
      parts.add(diff.lines().map(Figures::plain).collect(joining("\n")));
    }
    parts.add(
        "Spent: %s, cost %s."
            .formatted(Figures.count(spent.total().calls(), "call"), Figures.totalCost(spent)));
    return String.join("\n\n", parts);
  }
}
