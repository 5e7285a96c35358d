package dev.retake.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.junit.AgentTestTest.Plain;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResumeParameterTest extends ThroughTheEngine {
  private static final String SOURCE =
      """
      import dev.retake.agent.*;
      import dev.retake.junit.*;

      class Bot {
        static String reply() { return "%s"; }
      }

      class BotTest {
        @UnderTest Agent agent = request -> Answer.of(Bot.reply());

        @AgentTest(tasks = "capitals.jsonl", arms = "single", minSuccessRate = 0.3)
        void test(dev.retake.check.Attempt attempt) {
          org.junit.jupiter.api.Assertions.assertEquals(attempt.task().expected(), attempt.answer());
        }
      }
      """;

  @Test
  void eachRunGetsAFreshFolderUnlessItResumes() {
    launch.run(Plain.class, "lowBar");
    Launch.Ended stopped =
        launch
            .with("retake.budget.calls", "2")
            .with("retake.concurrency", "1")
            .run(Plain.class, "lowBar");

    assertThat(stopped.events()).hasSize(11);
    assertThat(stopped.event("chad [single]").message()).contains("Not played");
    assertThat(stopped.event("gate").message())
        .contains("incomplete", "budget of 2 calls", "retake.resume");

    new Launch(folder).with("retake.resume", "true").run(Plain.class, "lowBar").assertGreen();

    assertThat(Capitals.answers).as("two whole runs, with nothing paid twice").hasValue(32);
    assertThat(launch.journals(Plain.class, "lowBar").toFile().list())
        .containsExactlyInAnyOrder("run-0001", "run-0002");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void onlyTheSameCodeResumes(boolean packed) throws Exception {
    run(build("Paris", packed), "false").assertGreen();
    run(build("Paris", packed), "true").assertGreen();

    assertThat(run(build("Atlantis", packed), "true").refusal())
        .contains("changed: " + (packed ? "bot.jar." : "Bot.class."), "Remove retake.resume");
  }

  @Test
  void runThatWasForcedOnceMustBeForcedAgain() throws Exception {
    Path original = build("Paris", false);
    run(original, "false").assertGreen();
    run(build("Atlantis", false), "force").assertGreen();

    assertThat(run(original, "true").refusal()).contains("no record of the code");
  }

  @Test
  void forceThatIsRefusedLeavesTheRecord() {
    launch.run(Plain.class, "lowBar");
    Launch otherLimits = new Launch(folder).with("retake.limits.rounds", "2");
    assertThat(otherLimits.with("retake.resume", "force").run(Plain.class, "lowBar").failures())
        .isNotEmpty();

    launch.with("retake.resume", "true").run(Plain.class, "lowBar").assertGreen();
  }

  @ParameterizedTest
  @ValueSource(strings = {"META-INF/build-info.properties", "git.properties"})
  void timeOfTheBuildIsNoChange(String stamp) throws Exception {
    Path classes = build("Paris", false);
    Files.createDirectory(classes.resolve("META-INF"));
    Files.writeString(classes.resolve(stamp), "build.time=1");
    run(classes, "false").assertGreen();
    Files.writeString(classes.resolve(stamp), "build.time=2");

    run(classes, "true").assertGreen();
  }

  @Test
  void journalsAndReportsOnTheClasspathAreNoChange() throws Exception {
    Path classes = build("Paris", false);
    launch
        .with("retake.journals", classes.resolve(".retake").toString())
        .with("retake.reports", classes.resolve("target/retake").toString());
    run(classes, "false").assertGreen();

    run(classes, "true").assertGreen();
  }

  @Test
  void tornRecordIsNoRecord() throws IOException {
    launch.run(Plain.class, "lowBar");
    Files.writeString(
        launch.journals(Plain.class, "lowBar").resolve("run-0001/classpath.json"), "{\"format");

    assertThat(launch.with("retake.resume", "true").run(Plain.class, "lowBar").refusal())
        .contains("no record of the code");
  }

  /** Compiles the test in a new place, with an agent that always gives this answer. */
  private Path build(String answer, boolean packed) throws IOException {
    Path place = Files.createTempDirectory(folder, "checkout");
    Path source = Files.writeString(place.resolve("BotTest.java"), SOURCE.formatted(answer));
    Path classes = place.resolve("classes");
    Path jar = place.resolve("bot.jar");
    tool("javac", "-proc:none", "-d", classes.toString(), source.toString());
    tool("jar", "-cf", jar.toString(), "-C", classes.toString(), ".");
    return packed ? jar : classes;
  }

  private static void tool(String name, String... arguments) {
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }

  private Launch.Ended run(Path code, String resume) throws Exception {
    try (var loader = new URLClassLoader(new URL[] {code.toUri().toURL()})) {
      return launch.with("retake.resume", resume).run(loader.loadClass("BotTest"));
    }
  }
}
