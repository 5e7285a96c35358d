package dev.retake.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InitCommandTest {
  @TempDir Path folder;

  @Test
  void theStarterRunsAsItIsAndCreditsReflectionWithNothing() throws IOException {
    Path starter = folder.resolve("new/starter");
    Invocation init = Invocation.of("init", starter);
    Invocation run =
        Invocation.of(
            "run", starter.resolve("experiment.yaml"), "--out", starter.resolve("results"));

    assertThat(init.exit()).isZero();
    assertThat(init.out()).contains("Next: retake run");
    assertThat(run.exit()).as(run.err()).isZero();
    JsonNode arms = Invocation.summary(starter.resolve("results")).get("arms");
    assertThat(
            Stream.of("single", "retry", "reflect").map(arm -> arms.get(arm).get("solved").asInt()))
        .containsExactly(3, 4, 4);
  }

  @Test
  void theStarterTakesAModelInPlaceOfItsScript() throws IOException {
    Invocation.of("init", folder);
    Path file = folder.resolve("experiment.yaml");
    try (var server =
        MockServer.answering(
            call ->
                call.wantsJson()
                    ? MockReply.reflection("A slip.", "Add again.")
                    : MockReply.text("Answer: 29"))) {
      Files.writeString(
          file,
          Files.readString(file)
              .replace("  replay: answers.jsonl\n", "")
              .replaceFirst("# model:", "model:")
              .replace("http://127.0.0.1:8080/v1", server.baseUrl()));

      assertThat(Invocation.of("run", file, "--out", folder.resolve("results")).exit()).isZero();
    }
    assertThat(Invocation.summary(folder.resolve("results")).at("/arms/single/solved").asInt())
        .isOne();
  }

  @Test
  void oneFileInTheWayStopsAllWriting() throws IOException {
    Path mine = Files.writeString(folder.resolve("answers.jsonl"), "mine");

    Invocation init = Invocation.of("init", folder);

    assertThat(init.exit()).isEqualTo(2);
    assertThat(init.err()).contains("answers.jsonl is already there, so nothing was written");
    assertThat(mine).hasContent("mine");
    assertThat(folder.toFile().list()).containsExactly("answers.jsonl");
  }

  @Test
  void aFileIsRefusedAsTheFolder() throws IOException {
    Invocation init = Invocation.of("init", Files.createFile(folder.resolve("file")));

    assertThat(init.exit()).isEqualTo(2);
    assertThat(init.err()).contains("can't be written to", "Name another folder.");
  }
}
