package dev.retake.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Agent;
import dev.retake.agent.Reflector;
import dev.retake.check.Attempt;
import dev.retake.input.Fields;
import dev.retake.input.Json;
import dev.retake.trial.Trial;
import io.qameta.allure.Allure;
import io.qameta.allure.AllureLifecycle;
import io.qameta.allure.junitplatform.AllureJunitPlatform;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class AllureTest extends ThroughTheEngine {
  private static final String DIRECTORY = "allure.results.directory";

  static class Shown {
    @UnderTest Reflector reflector = new Capitals();

    @UnderTest
    Agent agent =
        request -> {
          Thread.sleep(20);
          return new Capitals().answer(request);
        };

    @AgentTest(tasks = Capitals.TASKS, minSuccessRate = 0)
    void test(Attempt attempt) {
      Capitals.check(attempt);
    }

    @AgentTest(tasks = Capitals.TASKS, arms = "retry")
    void broken(Attempt attempt) {
      throw new IllegalStateException("bug");
    }
  }

  @AfterEach
  void forgetTheDirectory() {
    System.clearProperty(DIRECTORY);
  }

  @Test
  void trialHasItsRoundsTimesAttachmentsAndLabels() throws IOException {
    Map<String, Fields> results = results("first", "test");
    Trial trial = launch.results(Shown.class, "test").trial("peru", "reflect", 1);
    Fields peru = results.get("peru [reflect]");
    List<Fields> steps = peru.sections("steps", "name");

    assertThat(results).hasSize(11);
    assertThat(peru.texts("titlePath")).endsWith("reflect");
    assertThat(steps)
        .extracting(step -> step.text("name") + " " + step.text("status"))
        .containsExactly("round 1 failed", "round 2 passed");
    assertThat(steps.get(1).decimal("start").longValue())
        .isEqualTo(trial.last().trace().startedAt());
    assertThat(peru.decimal("stop").longValue()).isEqualTo(trial.last().trace().endedAt());
    assertThat(peru.decimal("stop").subtract(peru.decimal("start")).longValue())
        .isGreaterThanOrEqualTo(38);
    assertThat(attachment(steps.get(1), "answer")).isEqualTo("Lima");
    assertThat(attachment(steps.get(1), "reflection")).contains("That city is a myth.");
    assertThat(results.get("france [retry]").sections("labels", "name"))
        .extracting(label -> label.text("name") + "=" + label.text("value"))
        .contains("arm=retry", "tag=europe");
    assertThat(attachment(results.get("gate"), "summary")).contains("reflect against retry");
  }

  @Test
  void historyIdsSurviveAShiftOfPositions() throws IOException {
    Map<String, Fields> all = results("first", "test");
    launch.with("retake.tasks.ids", "chad");

    assertThat(all.values()).extracting(result -> result.text("historyId")).doesNotHaveDuplicates();
    assertThat(results("second", "test"))
        .hasSize(5)
        .allSatisfy(
            (name, result) ->
                assertThat(result.text("historyId")).isEqualTo(all.get(name).text("historyId")));
  }

  @Test
  void eachShortfallFallsIntoOneCategory() throws IOException {
    assertThat(categories(results("first", "test").get("chad [retry]")))
        .containsExactly("Unsolved");
    assertThat(categories(results("second", "broken").get("chad [retry]")))
        .containsExactly("Error, not scored");
    launch.with("retake.limits.calls", "2");
    assertThat(categories(results("third", "test").get("chad [retry]")))
        .containsExactly("Stopped by a limit");
  }

  @Test
  void usersOwnCategoriesStand() throws IOException {
    Path own =
        Files.writeString(
            Files.createDirectory(folder.resolve("first")).resolve("categories.json"), "[]");

    results("first", "test");

    assertThat(own).hasContent("[]");
  }

  /** Run in a JVM of its own by the test below. */
  static class Main {
    public static void main(String[] args) {
      System.out.println(new Launch(Path.of(args[0])).run(Shown.class, "test").lines());
    }
  }

  @Test
  void worksWithoutAllureOnTheClasspath() throws Exception {
    String classpath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> !entry.contains("qameta"))
            .collect(joining(File.pathSeparator));
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                classpath,
                Main.class.getName(),
                folder.toString())
            .redirectErrorStream(true)
            .start();

    assertThat(new String(java.getInputStream().readAllBytes(), UTF_8))
        .contains("peru [reflect] successful", "gate successful")
        .doesNotContain("qameta");
  }

  private Map<String, Fields> results(String directory, String method) throws IOException {
    System.setProperty(DIRECTORY, folder.resolve(directory).toString());
    Allure.setLifecycle(new AllureLifecycle());
    launch.heardBy(new AllureJunitPlatform()).run(Shown.class, method);
    try (Stream<Path> files = Files.list(folder.resolve(directory))) {
      return files
          .filter(file -> file.toString().endsWith("-result.json"))
          .map(Fields::read)
          .collect(
              Collectors.toMap(
                  result -> result.text("name").replaceFirst("^.*\\) ", ""), result -> result));
    }
  }

  private static String attachment(Fields owner, String name) throws IOException {
    Fields found =
        owner.sections("attachments", "name").stream()
            .filter(each -> each.text("name").equals(name))
            .findFirst()
            .orElseThrow();
    return Files.readString(found.path("source"));
  }

  private static List<String> categories(Fields result) throws IOException {
    Object all = Json.read(Files.readString(result.folder().resolve("categories.json")));
    return Fields.of(Map.of("all", all), "categories").sections("all", "name").stream()
        .filter(category -> category.texts("matchedStatuses").contains(result.text("status")))
        .filter(
            category ->
                result
                    .section("statusDetails")
                    .text("message")
                    .matches(category.text("messageRegex")))
        .map(category -> category.text("name"))
        .toList();
  }
}
