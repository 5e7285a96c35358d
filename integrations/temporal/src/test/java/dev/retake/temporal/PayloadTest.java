package dev.retake.temporal;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.temporal.Site.Result;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import dev.retake.testing.Needs;
import dev.retake.trial.Round;
import io.temporal.api.history.v1.HistoryEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
class PayloadTest {
  private static final Pattern PARKED = Pattern.compile("parcel-[0-9a-f-]{36}");

  @TempDir Path folder;

  @Test
  void answersPastTemporalsPayloadLimitArriveWhole() throws Exception {
    String answer = "ü\"".repeat(1_200_000);
    try (var site = new Site(folder, call -> MockReply.text(answer))) {
      Path file = site.experiment("sums", 0, 1, "arms: [retry]", "limits: {rounds: 2}");
      Path out = folder.resolve("out");
      site.worker(1, file);

      Result result = site.command("run", file, "--out", out);

      assertThat(result.exit()).as(result.out()).isZero();
      assertThat(Site.trials(out).get(0).rounds())
          .extracting(round -> round.answer().equals(answer))
          .containsExactly(true, true);
      assertThat(
              site.histories(out).get(0).stream().mapToInt(HistoryEvent::getSerializedSize).sum())
          .isLessThan(20_000);
    }
  }

  @Test
  void noKeyEntersAHistoryEvenIfTheServerRepeatsIt() throws Exception {
    MockServer.Script script =
        call -> {
          String echo = "You sent " + call.headers().get("authorization") + ".";
          return switch (Site.number(call)) {
            case 0 -> MockReply.text("Short. " + echo);
            case 1 -> MockReply.text("Parked. " + echo + " ".repeat(300_000) + "End.");
            default -> MockReply.error(401, "invalid_api_key", "Refused. " + echo);
          };
        };
    try (var site = new Site(folder, script)) {
      Path file = site.experiment("sums", 0, 3, "arms: [single]", "concurrency: 1");
      Path out = folder.resolve("out");
      site.worker(1, file);

      site.command("run", file, "--out", out);

      String run = text(site.histories(out).get(0).stream());
      String parked =
          text(
              PARKED.matcher(run).results().flatMap(id -> site.client().streamHistory(id.group())));
      assertThat(run).contains("Short. You sent Bearer [key].", "Refused. You sent Bearer [key].");
      assertThat(parked).contains("Parked. You sent Bearer [key].");
      assertThat((run + parked).contains(System.getenv(Site.KEY_VARIABLE))).isFalse();
    }
  }

  @Test
  void aTrialThatMovesToAnotherJobKeepsItsEdits() throws Exception {
    Needs.program("sh");
    Files.writeString(Files.createDirectory(folder.resolve("repo")).resolve("tally"), "0");
    Files.writeString(
        folder.resolve("tasks.jsonl"),
        "{\"id\": \"t\", \"input\": \"Add a mark.\", \"expected\": \"0xxx\", \"folder\":"
            + " \"repo\"}");
    Files.writeString(
        folder.resolve("agent.sh"),
        """
        cd "$(sed -n 's/.*"folder" *: *"\\([^"]*\\)".*/\\1/p')" || exit 1
        printf x >> tally
        cat tally
        """);
    // With a call a job, each round is played in a new directory; the third in another run.
    String yaml =
        """
        tasks: tasks.jsonl
        agent: {command: [sh, agent.sh]}
        check: exact
        arms: [feedback]
        budget: {calls: %d}
        """;
    Path file = Files.writeString(folder.resolve("edits.yaml"), yaml.formatted(2));
    Path out = folder.resolve("out");
    try (var site = new Site(folder, Site::scripted)) {
      site.worker(1, file);

      assertThat(site.command("run", file, "--out", out).exit()).isEqualTo(3);
      Files.writeString(file, yaml.formatted(3));
      assertThat(site.command("run", file, "--out", out).exit()).isZero();

      assertThat(Site.trials(out).get(0).rounds())
          .extracting(Round::answer)
          .containsExactly("0x", "0xx", "0xxx");
      assertThat(out.resolve("work")).doesNotExist();
    }
  }

  private static String text(Stream<HistoryEvent> events) {
    return events.map(event -> Payloads.text(event.toByteArray())).collect(joining());
  }
}
