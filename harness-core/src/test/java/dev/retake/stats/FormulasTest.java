package dev.retake.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.retake.input.Json;
import dev.retake.report.Results;
import dev.retake.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The formulas against reference values that were worked out apart from this code. */
class FormulasTest {
  private static final Offset<Double> CLOSE = within(1e-9);

  private static JsonNode vectors(String name) throws IOException {
    JsonNode cases =
        new ObjectMapper().readTree(Needs.shared("statistics-vectors.json").toFile()).get(name);
    assertThat(cases).isNotEmpty();
    return cases;
  }

  private static int[] ints(JsonNode array) {
    return array.valueStream().mapToInt(JsonNode::asInt).toArray();
  }

  private static void matches(Double actual, JsonNode vector, String field) {
    if (vector.get(field).isNull()) {
      assertThat(actual).as(field).isNull();
    } else {
      assertThat(actual).as(field).isCloseTo(vector.get(field).asDouble(), CLOSE);
    }
  }

  @Test
  void successRate() throws IOException {
    for (JsonNode v : vectors("successRate")) {
      Estimate rate = Passes.of(v.get("epochs").asInt(), ints(v.get("passes"))).successRate();
      matches(rate.value(), v, "rate");
      matches(rate.low(), v, "low");
      matches(rate.high(), v, "high");
    }
  }

  @Test
  void pairedDifference() throws IOException {
    for (JsonNode v : vectors("pairedDifference")) {
      int[] first = ints(v.get("firstArm"));
      int[] second = ints(v.get("secondArm"));
      var paired =
          new Paired(
              IntStream.range(0, first.length).map(i -> second[i] - first[i]).toArray(),
              v.get("epochs").asInt());
      matches(paired.p(), v, "p");
      matches(paired.difference().value(), v, "secondMinusFirst");
      matches(paired.difference().low(), v, "low");
      matches(paired.difference().high(), v, "high");
    }
  }

  @Test
  void holm() throws IOException {
    for (JsonNode v : vectors("holm")) {
      assertThat(Holm.adjust(v.get("p").valueStream().mapToDouble(JsonNode::asDouble).toArray()))
          .containsExactly(
              v.get("adjusted").valueStream().mapToDouble(JsonNode::asDouble).toArray(), CLOSE);
    }
  }

  @Test
  void passK() throws IOException {
    for (JsonNode v : vectors("passK")) {
      Passes passes = Passes.of(v.get("epochs").asInt(), ints(v.get("passes")));
      int k = v.get("k").asInt();
      matches(passes.passAtK().stream().skip(k - 1).findFirst().orElse(null), v, "passAtK");
      matches(passes.passPowerK().stream().skip(k - 1).findFirst().orElse(null), v, "passPowerK");
    }
  }

  @Test
  void roundsAndStability(@TempDir Path folder) throws IOException {
    for (JsonNode v : vectors("rounds")) {
      ArmSummary arm =
          Results.read(Files.write(folder.resolve("outcomes.jsonl"), outcomes(v.get("outcomes"))))
              .summary()
              .arms()
              .get(0);
      RoundCounts rounds = arm.rounds();
      Optional<Stability> stability = Optional.ofNullable(arm.stability());
      matches(rounds.meanRoundsToPass(), v, "meanRoundsToPass");
      matches(rounds.meanRoundsSpent(), v, "meanRoundsSpent");
      matches((double) rounds.repaired(), v, "repaired");
      matches((double) rounds.failedWithNext(), v, "failedRoundsWithNext");
      matches((double) rounds.failedLast(), v, "failedLastRounds");
      matches(rounds.improvementEfficiency(), v, "improvementEfficiency");
      matches(stability.map(Stability::passRateSd).orElse(null), v, "passRateSd");
      matches(stability.map(Stability::roundsSd).orElse(null), v, "roundsSd");
      matches(stability.map(Stability::flakyShare).orElse(null), v, "flakyShare");
      matches(stability.map(Stability::noise).orElse(null), v, "noise");
    }
  }

  private static List<String> outcomes(JsonNode tasks) {
    List<String> lines = new ArrayList<>();
    for (int task = 0; task < tasks.size(); task++) {
      for (int epoch = 0; epoch < tasks.get(task).size(); epoch++) {
        String rounds = tasks.get(task).get(epoch).asText();
        for (int round = 0; round < rounds.length(); round++) {
          lines.add(
              Json.write(
                  Map.of(
                      "task",
                      task,
                      "epoch",
                      epoch + 1,
                      "round",
                      round + 1,
                      "passed",
                      rounds.charAt(round) == 'P')));
        }
      }
    }
    Collections.shuffle(lines, new Random(1));
    return lines;
  }

  @Test
  void planners() throws IOException {
    for (JsonNode v : vectors("comparisonPlanner")) {
      assertThat(
              Planner.tasksToDetect(
                  v.get("delta").asDouble(),
                  v.get("v").asDouble(),
                  v.get("epochs").asInt(),
                  v.get("h").asDouble()))
          .isEqualTo(v.get("tasks").asLong());
    }
    for (JsonNode v : vectors("gatePlanner")) {
      assertThat(
              Planner.gateTrials(
                  v.get("v").asDouble(),
                  v.get("margin").asDouble(),
                  v.get("r").asInt(),
                  v.get("beta").asDouble()))
          .isEqualTo(v.get("trials").asLong());
    }
  }

  @Test
  void theSignFlipTestAgreesWithTryingEverySign() {
    var random = new Random(3);
    for (int repeat = 0; repeat < 100; repeat++) {
      int[] gains = random.ints(1 + random.nextInt(10), -3, 5).toArray();
      int observed = Math.abs(IntStream.of(gains).sum());
      long extreme =
          IntStream.range(0, 1 << gains.length)
              .filter(
                  signs ->
                      Math.abs(
                              IntStream.range(0, gains.length)
                                  .map(i -> (signs >> i & 1) == 0 ? gains[i] : -gains[i])
                                  .sum())
                          >= observed)
              .count();

      assertThat(new Paired(gains, 4).p()).isCloseTo(extreme / Math.pow(2, gains.length), CLOSE);
    }
  }

  @Test
  void theSignFlipTestMeetsTheNormalCurveOnManyTasks() {
    int[] gains = IntStream.range(0, 250_000).map(task -> task < 125_490 ? 1 : -1).toArray();

    assertThat(new Paired(gains, 1).p()).isCloseTo(0.05, within(0.001));
  }

  @Test
  void passAtKIsUndefinedBeyondTheEpochs() {
    assertThat(Passes.of(2, 0).passAtK()).containsExactly(0.0, 0.0);
  }
}
