package dev.retake.check.judge;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Answer;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.check.Checks;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CalibrationTest {
  private static final Tasks TASKS = Tasks.generate(50, i -> Task.of("t" + i, "q", "yes"));

  @TempDir Path folder;

  private Path labels(String rows) throws IOException {
    return Files.writeString(folder.resolve("l.csv"), "task,answer,passed\n" + rows);
  }

  @Test
  void givesAgreementKappaAndTheDisagreements() throws IOException {
    // 20 and 15 agree, 5 and 10 don't: chance gives 0.5, so kappa is (0.7 - 0.5) / (1 - 0.5).
    String rows =
        IntStream.range(0, 50)
            .mapToObj(i -> "t" + i + (i < 25 ? ",yes," : ",no,") + (i < 20 || i >= 40))
            .collect(joining("\n"));
    Calibration result = Calibration.of(Checks.exact(), TASKS, labels(rows));
    assertThat(result.agreement()).hasValue(0.7);
    assertThat(result.kappa()).hasValue(0.4);
    assertThat(result.disagreements()).hasSize(15);
    assertThat(result.toString())
        .startsWith(
            "Agreement: 35 of 50 (70.0%). Cohen's kappa: 0.400.\n"
                + "Passed but labelled wrong: 5. Failed but labelled right: 10. Errors: 0.")
        .contains("l.csv:22: task \"t20\" passed against its label\n  answer: yes");
  }

  @Test
  void kappaIsUndefinedWhenNothingVaries() throws IOException {
    Calibration result = Calibration.of(Checks.exact(), TASKS, labels("t1,yes,true"));
    assertThat(result.kappa()).isEmpty();
    assertThat(result.toString()).contains("kappa: undefined");
  }

  @Test
  void errorsAreCountedApartWithTheirCalls() throws IOException {
    Check judge = Checks.judge(request -> Answer.of("Seems fine."), Rubric.correctness());
    Calibration result = Calibration.of(judge, TASKS, labels("t1,yes,true"));
    assertThat(result.agreement()).isEmpty();
    assertThat(result.toString())
        .contains("Errors: 1.", "Calls: 2. Cost: unknown.", "l.csv:2: error: The judge twice");
  }

  @Test
  void anOutageIsRetriedAndASpentQuotaStopsTheRest() throws IOException {
    AtomicInteger calls = new AtomicInteger();
    Check flaky =
        attempt -> {
          if (calls.incrementAndGet() == 2) {
            return CheckResult.pass();
          }
          throw new InfrastructureException(calls.get() == 1 ? Kind.TRANSIENT : Kind.FATAL, "no");
        };
    Calibration result =
        Calibration.of(
            flaky, TASKS, labels("t1,a,true\nt2,a,true\nt3,a,true"), 1, model -> Optional.empty());
    assertThat(result.judged()).hasSize(1);
    assertThat(result.errors()).hasSize(2);
    assertThat(calls).hasValue(3);
  }

  @Test
  void aLabelOfAnUnknownTaskIsRefusedBeforeAnyCall() throws IOException {
    AtomicInteger calls = new AtomicInteger();
    Check counted = attempt -> CheckResult.fail("call " + calls.incrementAndGet());
    Path file = labels("t1,a,true\nzz,a,true");
    assertThatThrownBy(() -> Calibration.of(counted, TASKS, file))
        .hasMessageContaining("l.csv:3: no task has the id \"zz\"");
    assertThat(calls).hasValue(0);
  }
}
