package dev.retake.report;

import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.retake.agent.Role;
import dev.retake.cost.Spend;
import dev.retake.cost.Tokens;
import dev.retake.stats.ArmSummary;
import dev.retake.stats.Bill;
import dev.retake.stats.Comparison;
import dev.retake.stats.Estimate;
import dev.retake.stats.RoundCounts;
import dev.retake.stats.Summary;
import java.math.BigDecimal;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Writes summary.json. Its names are a public contract: add to them, and rename none. */
final class SummaryJson {
  private static final int FORMAT = 1;
  private static final ObjectMapper JSON =
      JsonMapper.builder().enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN).build();

  private SummaryJson() {}

  static void write(Results results, Path folder) {
    Summary summary = results.shown();
    ObjectNode root =
        JSON.createObjectNode().put("format", FORMAT).put("complete", results.complete());
    bill(root.putObject("spent"), summary.spent());
    ObjectNode arms = root.putObject("arms");
    summary.arms().forEach(arm -> arm(arms.putObject(arm.name()), arm));
    var comparisons = root.putArray("comparisons");
    summary.comparisons().forEach(each -> comparison(comparisons.addObject(), each));
    SummaryNotes.of(summary).forEach(root.putArray("notes")::add);
    root.put("conclusion", results.conclusion());
    results.gate().ifPresent(gate -> root.putPOJO("gate", gate));
    ReportFile.write(
        folder.resolve("summary.json"),
        out -> out.write(JSON.writerWithDefaultPrettyPrinter().writeValueAsString(root) + "\n"));
  }

  private static void arm(ObjectNode json, ArmSummary arm) {
    RoundCounts rounds = arm.rounds();
    json.put("trials", arm.trials())
        .put("solved", arm.solved())
        .put("errors", arm.errors())
        .put("missing", arm.missing());
    // A gate numbers its reruns from far beyond its passes, so its last epoch counts nothing.
    json.put("tasks", arm.tasks()).put("epochs", CountsOnly.applies(arm) ? null : arm.epochs());
    json.put("roundLimit", arm.plan().rounds() == 0 ? null : arm.plan().rounds());
    estimate(json, "successRate", arm.successRate());
    json.put("meanRoundsToPass", rounds.meanRoundsToPass())
        .put("meanRoundsSpent", rounds.meanRoundsSpent());
    json.put("improvementEfficiency", rounds.improvementEfficiency())
        .put("repaired", rounds.repaired());
    json.put("failedRoundsWithNext", rounds.failedWithNext())
        .put("failedLastRounds", rounds.failedLast());
    json.put("recoveryRate", rounds.recoveryRate());
    rounds.passedIn().forEach(json.putArray("passedInRound")::add);
    bill(json, arm.bill());
    json.put("meanCostUsd", exact(arm.meanCostUsd()))
        .put("costPerSolvedUsd", exact(arm.costPerSolvedUsd()));
    json.put("meanLatencyMs", arm.meanLatencyMs());
    arm.passAtK().forEach(json.putArray("passAtK")::add);
    arm.passPowerK().forEach(json.putArray("passPowerK")::add);
    json.putPOJO("stability", arm.stability());
    ObjectNode stops = json.putObject("stops");
    arm.stops().forEach((stop, count) -> stops.put(stop.toString(), count));
    json.putPOJO("threw", arm.incidents().threw())
        .put("unusableReflections", arm.incidents().unusableReflections());
  }

  private static void comparison(ObjectNode json, Comparison c) {
    json.put("arm", c.arm()).put("against", c.against()).put("tasks", c.tasks());
    estimate(json, "difference", c.difference());
    json.put("p", c.p())
        .put("adjustedP", c.adjustedP())
        .put("gained", c.gained())
        .put("lost", c.lost());
    json.put("costPerExtraSolvedUsd", exact(c.costPerExtraSolvedUsd()))
        .put("callsPerExtraSolved", c.callsPerExtraSolved());
    json.putPOJO("needed", c.better() || c.worse() ? null : c.needed());
  }

  private static void estimate(ObjectNode json, String name, @Nullable Estimate estimate) {
    json.put(name, estimate == null ? null : estimate.value());
    json.put("low", estimate == null ? null : estimate.low());
    json.put("high", estimate == null ? null : estimate.high());
  }

  private static void bill(ObjectNode json, Bill bill) {
    spend(json, bill.total());
    json.put("failedCalls", bill.failedCalls()).put("unansweredCalls", bill.unansweredCalls());
    ObjectNode byRole = json.putObject("byRole");
    for (Role role : Role.values()) {
      spend(byRole.putObject(role.toString()), bill.of(role));
    }
  }

  private static void spend(ObjectNode json, Spend spend) {
    Tokens tokens = spend.tokens();
    json.put("calls", spend.calls()).put("tokens", tokens == null ? null : tokens.total());
    json.put("costUsd", exact(spend.costUsd())).putPOJO("tokensByKind", tokens);
  }

  private static @Nullable BigDecimal exact(@Nullable BigDecimal usd) {
    return usd == null ? null : usd.stripTrailingZeros();
  }
}
