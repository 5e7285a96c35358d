package dev.retake.temporal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.cli.Retake;
import dev.retake.temporal.Site.Result;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
class CommandsTest {
  @TempDir Path folder;

  @Test
  void aMissedBarExitsWithOneAndAFinishedRunMakesNoCall() throws Exception {
    try (var site = new Site(folder, Site::scripted)) {
      Path file =
          site.experiment("sums", 0, 4, "arms: [single]", "epochs: 2", "minSuccessRate: 0.9");
      Path out = folder.resolve("out");
      site.worker(4, file);

      assertThat(site.command("run", file, "--out", out).exit()).isOne();
      assertThat(site.command("run", file, "--out", out).exit()).isOne();

      assertThat(site.server.calls()).hasSize(8);
      assertThat(Site.figures(out)).isEqualTo(site.localFigures(file));
    }
  }

  @Test
  void aGatePassesTheSameAgentAndBlocksABrokenOne() throws Exception {
    MockServer.Script script =
        call -> MockReply.text(call.system().isEmpty() ? "" + (Site.number(call) + 1) : "no idea");
    try (var site = new Site(folder, script)) {
      Path inForce = site.experiment("canary", 0, 10, "gate: {margin: 0.3}");
      Path broken =
          site.experiment("broken", 0, 10, "gate: {margin: 0.3}", "instructions: Never answer.");
      Path baseline = folder.resolve("baseline");
      site.worker(8, inForce, broken);

      Result recorded = site.command("baseline", inForce, "--out", baseline);
      Result same =
          site.command("gate", inForce, "--baseline", baseline, "--out", folder.resolve("same"));
      Result worse =
          site.command(
              "gate",
              broken,
              "--against",
              inForce,
              "--baseline",
              folder.resolve("lazy"),
              "--out",
              folder.resolve("worse"));

      assertThat(recorded.exit()).as(recorded.err()).isZero();
      assertThat(same.exit()).as(same.out() + same.err()).isZero();
      assertThat(worse.exit()).as(worse.out() + worse.err()).isOne();
      assertThat(Site.figures(folder.resolve("worse")).at("/gate/verdict").asText())
          .isEqualTo("BLOCK");
      assertThat(site.histories(folder.resolve("worse")).get(0))
          .anyMatch(event -> event.hasActivityTaskCompletedEventAttributes());
    }
  }

  @Test
  void aLocalRunAndOneOnWorkersResumeEachOther() throws Exception {
    try (var site = new Site(folder, Site::scripted)) {
      Path file = site.experiment("sums", 2, 2, "concurrency: 1", "budget: {calls: 5}");
      Path out = folder.resolve("out");
      site.worker(1, file);

      Site.read(file).toBuilder().budget(budget -> budget.withCalls(2)).build().run(out);
      assertThat(site.command("run", file, "--out", out).exit()).isEqualTo(3);
      assertThat(site.server.calls()).hasSize(5);
      Site.read(site.experiment("sums", 2, 2)).run(out);

      assertThat(site.server.calls()).hasSize((int) Site.paidCalls(out));
      assertThat(Site.figures(out)).isEqualTo(site.localFigures(file));
    }
  }

  @Test
  void aLongHistoryIsContinuedAsNew() throws Exception {
    try (var site = new Site(folder, Site::scripted)) {
      Path file = site.experiment("sums", 0, 40, "arms: [single]", "concurrency: 2");
      Path out = folder.resolve("out");
      site.worker(2, file);

      assertThat(site.command("run", file, "--out", out).exit()).isZero();

      assertThat(site.histories(out)).hasSizeGreaterThan(1);
      assertThat(site.server.calls()).hasSize(40);
      assertThat(Site.figures(out)).isEqualTo(site.localFigures(file));
    }
  }

  @Test
  void anAbsentServerIsNamedAndGivesNoVerdict() throws Exception {
    Files.writeString(
        folder.resolve("tasks.jsonl"),
        "{\"id\": \"t\", \"input\": \"Say a.\", \"expected\": \"a\"}");
    Files.writeString(folder.resolve("answers.jsonl"), "{\"task\": \"t\", \"answer\": \"a\"}");
    Path file =
        Files.writeString(
            folder.resolve("a.yaml"),
            "tasks: tasks.jsonl\nagent: {replay: answers.jsonl}\ncheck: exact\narms: [single]");
    String address = "127.0.0.1:" + DevServer.freePort();
    var err = new StringWriter();

    try (var program = new RetakeTemporal()) {
      int exit =
          Retake.commandLine(program)
              .setErr(new PrintWriter(err, true))
              .execute(
                  "run",
                  file.toString(),
                  "--out",
                  folder.resolve("out").toString(),
                  "--address",
                  address);

      assertThat(exit).isEqualTo(3);
      assertThat(err.toString()).contains(address).contains("Start the Temporal server");
    }
  }
}
