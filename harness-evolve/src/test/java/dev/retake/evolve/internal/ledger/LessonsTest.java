package dev.retake.evolve.internal.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.evolve.Lesson;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LessonsTest {
  private static Observation observation(int task, String fix) {
    String id = HexFormat.of().toHexDigits((long) task);
    var insight = new Insight("", fix, "scripted", Insight.Effect.HELPED);
    return new Observation(
        id,
        task,
        id,
        "",
        "",
        "",
        List.of(),
        List.of(),
        null,
        "",
        List.of(),
        0,
        null,
        null,
        true,
        List.of(insight));
  }

  @Test
  void aFloodOfOneOffLessonsIsForgottenBeforeAnyWithEvidence(@TempDir Path folder) {
    List<Observation> all = new ArrayList<>();
    IntStream.range(0, 2).forEach(task -> all.add(observation(task, "State the unit.")));
    IntStream.range(2, 120_002).forEach(task -> all.add(observation(task, "w" + task)));
    all.add(observation(200_000, "Always state units."));

    List<Lesson> lessons =
        Lessons.from(new Ledger(folder), all, Instant.EPOCH, Duration.ofDays(1)).all();

    assertThat(lessons.size()).isEqualTo(100_000);
    assertThat(lessons.get(0).tasks()).isEqualTo(3);
  }
}
