package dev.retake.temporal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.retake.temporal.Site.Result;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import dev.retake.trial.Trial;
import io.temporal.api.history.v1.HistoryEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(600)
class KillTest {
  @TempDir Path folder;

  private final CountDownLatch held = new CountDownLatch(1);
  private final CountDownLatch release = new CountDownLatch(1);

  @Test
  void twoThousandTrialsOnTwoWorkersOfWhichOneIsKilledEqualALocalRun() throws Exception {
    var waiting = new AtomicInteger();
    MockServer.Script script =
        call -> {
          if (call.number() > 500 && release.getCount() > 0) {
            waiting.incrementAndGet();
            release.await();
          }
          return Site.scripted(call);
        };
    try (var site = new Site(folder, script)) {
      Path file =
          site.experiment(
              "sums",
              0,
              500,
              "arms: [single, retry, feedback, reflect]",
              "limits: {rounds: 2}",
              "concurrency: 32");
      Path out = folder.resolve("out");
      Process doomed = site.workerProcess("doomed", file, 8);
      site.workerProcess("survivor", file, 8);

      var run = site.inBackground("run", file, "--out", out, "--lost-after", 8);
      Site.await("both workers to be in mid-call", () -> waiting.get() > 8);
      Site.kill(doomed);
      release.countDown();

      assertThat(run.get().exit()).as(run.get().err()).isZero();
      long calls = site.server.calls().size();
      assertThat(Site.trials(out))
          .hasSize(2_000)
          .allMatch(Trial::finished)
          .extracting(Trial::id)
          .doesNotHaveDuplicates();
      assertThat(withoutCalls(Site.figures(out))).isEqualTo(withoutCalls(site.localFigures(file)));
      // Each of the killed worker's eight jobs counts a call, even if it was only about to make it.
      assertThat(Site.paidCalls(out) - calls).isBetween(0L, 8L);
      assertThat(site.histories(out).stream().flatMap(List::stream))
          .anyMatch(HistoryEvent::hasActivityTaskTimedOutEventAttributes);
      assertThat(out.resolve("report.html")).exists();
    }
  }

  /** Holds the first try at a trial's third call: an answer and a reflection are paid by then. */
  private MockReply holdingTheThirdCall(MockServer.Call call) throws InterruptedException {
    if (call.number() == 3) {
      held.countDown();
      release.await();
    }
    return Site.scripted(call);
  }

  @Test
  void whatAKilledWorkerHadPaidForIsNotBoughtAgainAndItsLastCallIsCounted() throws Exception {
    try (var site = new Site(folder, this::holdingTheThirdCall)) {
      Path file = site.experiment("sums", 3, 1, "arms: [reflect]");
      Path out = folder.resolve("out");
      Process doomed = site.workerProcess("doomed", file, 1);

      var run = site.inBackground("run", file, "--out", out, "--lost-after", 8);
      held.await();

      Site.kill(doomed);
      site.worker(1, file);

      assertThat(run.get().exit()).isZero();
      assertThat(site.server.calls())
          .extracting(MockServer.Call::wantsJson)
          .containsExactly(false, true, false, false);
      assertThat(run.get().out())
          .contains("Spent: 4 calls, tokens at least 45, cost at least $0.06.");
      assertThat(withoutCalls(Site.figures(out))).isEqualTo(withoutCalls(site.localFigures(file)));
    }
  }

  @Test
  void aCallOfUnknownCostUsesUpItsJobsPartOfTheBudget() throws Exception {
    try (var site = new Site(folder, this::holdingTheThirdCall)) {
      // The third call is the first of its trial, and its job is allowed all that is left.
      Path file =
          site.experiment("sums", 0, 3, "arms: [single]", "concurrency: 1", "budget: {costUsd: 1}");
      Path out = folder.resolve("out");
      Process doomed = site.workerProcess("doomed", file, 1);
      var run = site.inBackground("run", file, "--out", out, "--lost-after", 8);
      held.await();
      Site.kill(doomed);
      site.worker(1, file);

      assertThat(run.get().exit()).isEqualTo(3);
      assertThat(run.get().out()).contains("its budget of $1 is spent");
      assertThat(site.server.calls()).hasSize(3);

      assertThat(site.command("run", file, "--out", out).exit()).isZero();
      assertThat(Site.paidCalls(out)).isEqualTo(4);
      assertThat(Site.figures(out).at("/spent/unansweredCalls").asInt()).isOne();
    }
  }

  @Test
  void aWorkerThatIsStoppedHandsItsTrialsBackWithTheCallInFlight() throws Exception {
    try (var site = new Site(folder, this::holdingTheThirdCall)) {
      Path file = site.experiment("sums", 3, 1, "arms: [reflect, feedback]");
      Path out = folder.resolve("out");
      TrialWorker leaving = site.worker(1, file);

      var run = site.inBackground("run", file, "--out", out);
      held.await();
      var stopping = new Thread(leaving::close);
      stopping.start();
      Site.await(
          "the worker to wait for its call",
          () -> stopping.getState() == Thread.State.TIMED_WAITING);
      release.countDown();
      stopping.join();
      site.worker(1, file);

      assertThat(run.get().exit()).isZero();
      assertThat(site.server.calls()).hasSize((int) Site.paidCalls(out));
      assertThat(Site.trials(out)).anyMatch(trial -> trial.lines().size() > trial.rounds().size());
      assertThat(Site.figures(out)).isEqualTo(site.localFigures(file));
    }
  }

  @Test
  void aKilledClientResumesWithWhatWorkersFinishedMeanwhile() throws Exception {
    MockServer.Script script =
        call -> {
          if (call.number() > 30) {
            held.countDown();
            release.await();
          }
          return Site.scripted(call);
        };
    try (var site = new Site(folder, script)) {
      Path file = site.experiment("sums", 0, 24, "limits: {rounds: 2}", "concurrency: 4");
      Path out = folder.resolve("out");
      site.worker(4, file);

      Process client = site.process("client", "run", file, "--out", out);
      held.await();
      Site.kill(client);
      release.countDown();
      Result resumed = site.command("run", file, "--out", out);

      assertThat(resumed.exit()).as(resumed.err()).isZero();
      assertThat(site.server.calls()).hasSize((int) Site.paidCalls(out));
      assertThat(Site.figures(out)).isEqualTo(site.localFigures(file));
    }
  }

  /** The figures that a lost call leaves as they were. */
  private static JsonNode withoutCalls(JsonNode figures) {
    for (String name :
        List.of(
            "calls",
            "failedCalls",
            "unansweredCalls",
            "callsPerExtraSolved",
            "notes",
            "conclusion")) {
      figures.findParents(name).forEach(parent -> ((ObjectNode) parent).remove(name));
    }
    return figures;
  }
}
