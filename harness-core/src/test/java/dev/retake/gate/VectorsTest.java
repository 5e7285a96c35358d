package dev.retake.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.retake.input.Fields;
import dev.retake.report.GateReport.Verdict;
import dev.retake.testing.Needs;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VectorsTest {
  private static List<Fields> cases(String name) {
    List<Fields> cases = Fields.read(Needs.shared("statistics-vectors.json")).sections(name, "");
    assertThat(cases).isNotEmpty();
    return cases;
  }

  @Test
  void betsMatchTheReferenceValues() {
    for (Fields gate : cases("gate")) {
      var criteria =
          new Criteria(
              gate.number("margin", 0),
              gate.number("alpha", 0),
              gate.number("beta", 0),
              gate.integer("r", 0),
              gate.integer("candidates", 0),
              0,
              null);
      Bets bets = Bets.NONE;
      for (Fields batch : gate.sections("batches", "")) {
        assertThat(bets.stake(criteria.margin()))
            .isCloseTo(batch.number("stake", -1), within(1e-9));
        bets = bets.after(differences(batch, criteria.baselineRatio()), criteria.margin());

        assertThat(
                new double[] {
                  bets.forPass(), bets.forBlock(), bets.squares(), (double) bets.trials()
                })
            .as(gate.text("name"))
            .containsExactly(
                Stream.of("A", "B", "S", "N")
                    .mapToDouble(key -> batch.decimal(key).doubleValue())
                    .toArray(),
                within(1e-9));
        boolean goesOn =
            bets.verdict(criteria) == Verdict.INCONCLUSIVE
                && bets.trials() < gate.integer("budget", 0);
        assertThat(goesOn ? "CONTINUE" : bets.verdict(criteria).name())
            .isEqualTo(batch.text("verdict"));
      }
    }
  }

  private static double[] differences(Fields batch, int ratio) {
    return batch.sections("trials", "").stream()
        .flatMapToDouble(
            trial ->
                DoubleStream.generate(
                        () ->
                            trial.number("candidate", 0)
                                - trial.number("baselinePasses", 0) / ratio)
                    .limit(trial.integer("count", 0)))
        .toArray();
  }

  @Test
  void mustPassTriesMatchTheReferenceValues() {
    for (Fields each : cases("mustPass")) {
      assertThat(Criteria.triesToPass(each.integer("tasks", 0)))
          .isEqualTo(each.integer("tries", 0));
    }
  }

  @ParameterizedTest
  @CsvSource({"20, 4, 30", "50, 5, 12", "200, 7, 4"})
  void triesAndBudgetFollowTheSizeOfTheSet(int tasks, int tries, int passes) {
    assertThat(Criteria.triesToBreak(tasks)).isEqualTo(tries);
    assertThat(Criteria.DEFAULT.mostPasses(tasks)).isEqualTo(passes);
  }
}
