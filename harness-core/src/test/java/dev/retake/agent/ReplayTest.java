package dev.retake.agent;

import static dev.retake.testing.Samples.experiment;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.experiment.Experiment;
import dev.retake.report.Results;
import dev.retake.stats.ArmSummary;
import dev.retake.stats.Summary;
import dev.retake.trial.Stop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
  @TempDir Path folder;

  private Experiment.Builder replaying(String lines) throws IOException {
    return experiment(
            1,
            Replay.read(
                Files.writeString(folder.resolve("answers.jsonl"), lines.replace('\'', '"'))))
        .reflector(null);
  }

  @Test
  void aTrialStopsWhenItsAnswersRunOut() throws IOException {
    Results results =
        replaying(
                """
                {'task': 't1', 'answer': 'no'}
                {'task': 't1', 'arm': 'reflect', 'round': 2, 'answer': 'right'}
                """)
            .build()
            .run(folder.resolve("out"));

    assertThat(results.summary().arms()).extracting(ArmSummary::solved).containsExactly(0L, 0L, 1L);
    assertThat(results.trial("t1", "retry", 1).submission().orElseThrow().stop())
        .isEqualTo(Stop.ANSWERS);
    assertThat(results.summary().spent().total().calls()).isEqualTo(2);
  }

  @Test
  void armsWithTheirOwnFirstAnswersDoNotShare() throws IOException {
    Summary summary =
        replaying(
                """
                {'task': 't1', 'answer': 'no'}
                {'task': 't1', 'arm': 'retry', 'answer': 'right'}
                """)
            .build()
            .run(folder.resolve("out"))
            .summary();

    assertThat(summary.arms()).extracting(ArmSummary::solved).containsExactly(0L, 1L, 0L);
  }

  @Test
  void repeatedSamplesAreEpochsAndAMissingOneIsRefused() throws IOException {
    Experiment.Builder samples =
        replaying(
            """
            {'task_id': 't1', 'completion': 'no'}
            {'task_id': 't1', 'completion': 'right'}
            """);

    assertThat(
            samples.epochs(2).build().run(folder.resolve("out")).summary().arm("single").passAtK())
        .containsExactly(0.5, 1.0);
    assertThatThrownBy(() -> samples.epochs(3).build().run(folder.resolve("more")))
        .hasMessageContaining("no answer for t1 [single, epoch 3]");
  }
}
