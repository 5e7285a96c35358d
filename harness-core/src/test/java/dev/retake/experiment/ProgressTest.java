package dev.retake.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Role;
import dev.retake.check.CheckResult;
import dev.retake.cost.Usage;
import dev.retake.task.TrialId;
import dev.retake.trial.Call;
import dev.retake.trial.Exchange;
import dev.retake.trial.Plan;
import dev.retake.trial.PlannedArm;
import dev.retake.trial.Round;
import dev.retake.trial.Stop;
import dev.retake.trial.Strategy;
import dev.retake.trial.Submission;
import dev.retake.trial.Trace;
import dev.retake.trial.Trial;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProgressTest {
  private final ByteArrayOutputStream shown = new ByteArrayOutputStream();
  private final AtomicLong clock = new AtomicLong();

  private Progress start(boolean live, long trials) {
    var progress = new Progress(new PrintStream(shown, true, UTF_8), live, clock::get);
    progress.started(
        new Plan(
            List.of(new PlannedArm("single", "", Strategy.SINGLE, 0, 1, trials)),
            false,
            List.of()));
    return progress;
  }

  private static Trial trial(String task, boolean solved) {
    var call =
        new Call(Role.AGENT, Usage.FREE.withCost(new BigDecimal("0.25")), false, false, 0, 0);
    return new Trial(
        List.of(
            new Round(
                new TrialId(task, "single", 1),
                1,
                Exchange.NONE,
                CheckResult.pass(),
                List.of(call, call.asShared()),
                Trace.NONE,
                null,
                new Submission(Stop.PASSED, 1, solved, null))));
  }

  private void at(long seconds, Progress progress) {
    clock.set(seconds * 1000);
    progress.tick();
  }

  @Test
  void shortRunIsSilent() {
    Progress progress = start(false, 2);
    progress.ended(trial("a", true));
    at(9, progress);
    progress.closed();
    at(60, progress);

    assertThat(shown.size()).isZero();
  }

  @Test
  void timeLeftFollowsOnlyTheTrialsPlayedNow() {
    Progress progress = start(false, 10);
    progress.restored(trial("a", true));
    progress.ended(trial("b", false));
    at(10, progress);
    progress.closed();

    assertThat(shown.toString(UTF_8).lines())
        .containsExactly("retake: 2/10 trials | single 50.0% of 2 | $0.50 | ~1m 20s left");
  }

  @Test
  void plainLinesGrowRarerButNeverStop() {
    Progress progress = start(false, 10);
    IntStream.rangeClosed(1, 400).forEach(second -> at(second, progress));
    progress.closed();

    assertThat(shown.toString(UTF_8).lines().map(line -> line.replaceAll(".*\\| | so far", "")))
        .containsExactly("10s", "20s", "40s", "1m 20s", "2m 40s", "4m 40s", "6m 40s");
  }

  @Test
  void liveLineIsRedrawnInPlaceAndErased() {
    Progress progress = start(true, 2);
    progress.ended(trial("a", true));
    at(2, progress);
    progress.ended(trial("b", true));

    assertThat(shown.toString(UTF_8))
        .contains("1/2 trials")
        .doesNotContain("\n")
        .endsWith("\r\033[K");
  }

  @Test
  void gateShowsCountsAndNoRate() {
    Progress progress = start(false, 0);
    progress.ended(trial("a", true));
    at(10, progress);
    progress.closed();

    assertThat(shown.toString(UTF_8)).contains("1 trial | single 1/1 | $0.25 | 10s so far");
  }
}
