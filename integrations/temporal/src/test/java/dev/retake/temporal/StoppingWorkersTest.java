package dev.retake.temporal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.temporal.Site.Result;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(300)
class StoppingWorkersTest {
  @TempDir Path folder;

  @Test
  void workersKeepABudgetOfCallsExactlyAndTheRunResumesUnderALargerOne() throws Exception {
    try (var site = new Site(folder, Site::scripted)) {
      Path file =
          site.experiment(
              "sums", 0, 12, "limits: {rounds: 3}", "concurrency: 8", "budget: {calls: 19}");
      Path out = folder.resolve("out");
      site.worker(4, file);
      site.worker(4, file);

      Result stopped = site.command("run", file, "--out", out);

      assertThat(stopped.exit()).isEqualTo(3);
      assertThat(stopped.out()).contains("its budget of 19 calls is spent");
      assertThat(site.server.calls()).hasSize(19);
      assertThat(Site.paidCalls(out)).isEqualTo(19);

      // Exactly what is needed, so that the last jobs go out with one call each.
      Files.writeString(file, Files.readString(file).replace("calls: 19", "calls: 36"));

      assertThat(site.command("run", file, "--out", out).exit()).isZero();
      assertThat(site.server.calls()).hasSize(36);
      assertThat(Site.figures(out)).isEqualTo(site.localFigures(file));
    }
  }

  @Test
  void aBudgetOfMoneyIsPassedByAtMostOneCallForEachJobThatIsOut() throws Exception {
    try (var site = new Site(folder, call -> MockReply.text("no idea"))) {
      // A call costs $0.02, and a task thirteen of them.
      Path file = site.experiment("sums", 0, 20, "concurrency: 4", "budget: {costUsd: 0.3}");
      Path out = folder.resolve("out");
      site.worker(4, file);

      Result stopped = site.command("run", file, "--out", out);

      assertThat(stopped.out()).contains("its budget of $0.3 is spent");
      assertThat(site.server.calls()).hasSizeBetween(15, 19).hasSize((int) Site.paidCalls(out));
    }
  }

  @Test
  void aFatalErrorStopsEveryWorker() throws Exception {
    MockServer.Script script =
        call ->
            call.number() > 5
                ? MockReply.error(429, "insufficient_quota", "Pay up.")
                : Site.scripted(call);
    try (var site = new Site(folder, script)) {
      Path file = site.experiment("sums", 0, 200, "concurrency: 4");
      site.worker(2, file);
      site.worker(2, file);

      Result stopped = site.command("run", file, "--out", folder.resolve("out"));

      assertThat(stopped.exit()).isEqualTo(3);
      assertThat(stopped.out()).contains("The run stopped").contains("Pay up.");
      assertThat(site.server.calls()).hasSizeLessThanOrEqualTo(5 + 4);
    }
  }

  @Test
  void anErrorIsNeverScoredAndIsPlayedAgainOnlyByTheNextRun() throws Exception {
    var broken = new AtomicBoolean(true);
    MockServer.Script script =
        call ->
            broken.get() && Site.number(call) == 1
                ? MockReply.error(503, "down", "Try later.")
                : Site.scripted(call);
    try (var site = new Site(folder, script)) {
      Path file = site.experiment("sums", 0, 2, "retries: 0");
      Path out = folder.resolve("out");
      site.worker(2, file);

      assertThat(site.command("run", file, "--out", out).exit()).isEqualTo(3);
      assertThat(Site.figures(out).at("/arms/reflect/errors").asInt()).isOne();
      assertThat(site.server.calls()).hasSize(2);
      broken.set(false);

      assertThat(site.command("run", file, "--out", out).exit()).isZero();
      assertThat(site.server.calls()).hasSize(3);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          theirs.yaml  | rounds: 2     | rounds: 3  | its experiment differs in limits.rounds
          theirs.yaml  | input: 1000   | input: 900 | its experiment differs in prices
          theirs.yaml  | single, retry | single     | its experiment differs in arms
          theirs.jsonl | What is       | What was   | its task "t0" is missing or differs
          """)
  void aWorkerWithOtherFilesRefuses(String changed, String from, String to, String message)
      throws Exception {
    try (var site = new Site(folder, Site::scripted)) {
      String[] settings = {"limits: {rounds: 2}", "arms: [single, retry]"};
      Path ours = site.experiment("ours", 0, 1, settings);
      Path theirs = site.experiment("theirs", 0, 1, settings);
      Files.writeString(
          folder.resolve(changed), Files.readString(folder.resolve(changed)).replace(from, to));
      site.worker(1, theirs);

      Result refused = site.command("run", ours, "--out", folder.resolve("out"));

      assertThat(refused.exit()).isEqualTo(2);
      assertThat(refused.err())
          .contains("refused the run: " + message)
          .contains("Start it on the same files");
      assertThat(site.server.calls()).isEmpty();
    }
  }
}
