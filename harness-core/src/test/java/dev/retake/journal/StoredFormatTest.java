package dev.retake.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Answer;
import dev.retake.agent.ToolCall;
import dev.retake.check.CheckResult;
import dev.retake.report.Results;
import dev.retake.stats.Summary;
import dev.retake.testing.Samples;
import dev.retake.trial.Arm;
import dev.retake.trial.Stop;
import dev.retake.trial.Submission;
import dev.retake.trial.Trial;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A run's folder as format 1 wrote it. Every later Retake must open it. */
class StoredFormatTest {
  @TempDir Path folder;

  @BeforeEach
  void copyTheStoredRun() throws IOException {
    for (String name : List.of("run.json", "journal.jsonl", "fingerprints.jsonl")) {
      try (InputStream stored = getClass().getResourceAsStream("/formats/run-1/" + name)) {
        Files.copy(stored, folder.resolve(name));
      }
    }
  }

  @Test
  void everyPartOfItIsRead() {
    Results results = Results.read(folder);

    Trial trial = results.trial("t1", "reflect", 1);
    assertThat(trial.rounds().get(0).exchange().answer().ending())
        .isEqualTo(Answer.Ending.TRUNCATED);
    assertThat(trial.last().exchange().reflection().concreteFix()).isEqualTo("try again");
    assertThat(trial.last().exchange().answer().toolCalls())
        .containsExactly(new ToolCall("look", "{}", true));
    assertThat(trial.submission())
        .contains(new Submission(Stop.PASSED, 2, true, CheckResult.pass()));
    assertThat(results.summary().arm("single").errors()).isEqualTo(1);
    assertThat(results.summary().spent().agent().costUsd()).isEqualByComparingTo("0.06");
  }

  @Test
  void itResumesWithoutAnotherCall() {
    var calls = new AtomicInteger();

    Summary summary =
        Samples.experiment(2, Samples.counted(calls, Samples.rightInRound(1)))
            .arms(Arm.SINGLE, Arm.REFLECT)
            .finalCheck(attempt -> CheckResult.pass())
            .build()
            .run(folder)
            .summary();

    assertThat(summary.arm("reflect").solved()).isEqualTo(2);
    assertThat(calls).hasValue(0);
  }

  @Test
  void aLaterFormatIsRefusedByName() throws IOException {
    Path journal = folder.resolve("journal.jsonl");
    Files.writeString(journal, Files.readString(journal).replace("\"format\":1", "\"format\":2"));

    assertThatThrownBy(() -> Results.read(folder))
        .hasMessageContaining("journal.jsonl:1: this is format 2");
  }
}
