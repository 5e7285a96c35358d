package dev.retake.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.check.Check;
import dev.retake.check.Checks;
import dev.retake.check.judge.Rubric;
import dev.retake.cost.Price;
import dev.retake.experiment.Experiment;
import dev.retake.experiment.ExperimentFile;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.input.Text;
import dev.retake.report.Results;
import dev.retake.stats.ArmSummary;
import dev.retake.stats.Summary;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import dev.retake.task.TrialId;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import dev.retake.testing.Needs;
import dev.retake.trial.Arm;
import dev.retake.trial.Round;
import dev.retake.trial.Trial;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole experiments against a scripted server, which is no model. */
@Timeout(180)
class ModelExperimentTest {
  private static final String ADVICE = "Carry the one.";
  private static final Pattern SUM = Pattern.compile("Add one to (\\d+)");

  @TempDir Path folder;

  /** Solves a third of the tasks at once, a third after advice, and the rest never. */
  private static MockReply scripted(MockServer.Call call) {
    if (call.wantsJson()) {
      return MockReply.reflection("A slip.", ADVICE).withTokens(30, 10);
    }
    int n =
        Integer.parseInt(SUM.matcher(call.prompt()).results().findFirst().orElseThrow().group(1));
    boolean right = n % 3 == 0 || (n % 3 == 1 && call.prompt().contains(ADVICE));
    return MockReply.text(right ? String.valueOf(n + 1) : "no idea");
  }

  private static Model.Builder model(MockServer server) {
    return Model.named("house-7b").baseUrl(server.baseUrl());
  }

  private static Experiment.Builder experiment(int tasks, Agent agent) {
    return Experiment.builder()
        .tasks(Tasks.generate(tasks, i -> Task.of("t" + i, "Add one to " + i, i + 1)))
        .agent(agent)
        .check(Checks.exact())
        .arms(Arm.SINGLE, Arm.REFLECT)
        .limits(limits -> limits.withRounds(2))
        .pacing(pacing -> pacing.withBackoff(Duration.ofMillis(1)));
  }

  private static Map<TrialId, List<Double>> scores(Results results) {
    return results.trials(Trial::finished).stream()
        .collect(
            Collectors.toMap(
                Trial::id, trial -> trial.rounds().stream().map(Round::score).toList()));
  }

  @Test
  void twoThousandTrialsWithFaultsInThirtyPercentOfCallsScoreAsACleanRunDoes() {
    List<MockReply> faults =
        List.of(
            MockReply.rateLimited(),
            MockReply.rateLimited(),
            MockReply.of(500, "Oops"),
            MockReply.of(529, "{}"),
            MockReply.dropped(),
            MockReply.dropped(),
            MockReply.stalled(),
            MockReply.stalledInBody());
    Map<String, Random> dice = new ConcurrentHashMap<>();
    AtomicInteger faulted = new AtomicInteger();
    MockServer.Script flaky =
        call -> {
          // Seeded by the prompt, so that the order of threads doesn't matter.
          Random die =
              dice.computeIfAbsent(
                  call.prompt(), p -> new Random(Long.parseUnsignedLong(Text.digest(p), 16)));
          if (die.nextDouble() >= 0.3) {
            return scripted(call);
          }
          faulted.incrementAndGet();
          return faults.get(die.nextInt(faults.size()));
        };
    try (var sound = MockServer.answering(ModelExperimentTest::scripted);
        var faulty = MockServer.answering(flaky)) {
      Results clean = experiment(1000, model(sound).build()).build().run(folder.resolve("clean"));
      Results shaken =
          experiment(1000, model(faulty).seconds(0.3).build())
              .pacing(pacing -> pacing.withConcurrency(64))
              .build()
              .run(folder.resolve("faulty"));

      assertThat(scores(shaken)).hasSize(2000).isEqualTo(scores(clean));
      assertThat(shaken.summary().arm("single").solved()).isEqualTo(334);
      assertThat(shaken.summary().arm("reflect").solved()).isEqualTo(667);
      assertThat(shaken.summary().spent().total().tokens())
          .isEqualTo(clean.summary().spent().total().tokens());
      assertThat(shaken.summary().spent().failedCalls()).isGreaterThanOrEqualTo(faulted.get());
      assertThat(faulted.get() / (double) faulty.calls().size()).isBetween(0.27, 0.33);
    }
  }

  @ParameterizedTest
  @CsvSource({"insufficient_quota, 11", "rate_limit_exceeded, 0"})
  void a429ThatIsNotRetriedIsAnErrorAndTheRunResumes(String type, int retries) {
    try (var server =
        MockServer.answering(
            call -> call.number() == 1 ? MockReply.error(429, type, "No.") : scripted(call))) {
      Experiment experiment =
          experiment(1, model(server).build())
              .arms(Arm.SINGLE)
              .pacing(pacing -> pacing.withRetries(retries))
              .build();

      ArmSummary stopped = experiment.run(folder).summary().arm("single");

      assertThat(server.calls()).hasSize(1);
      assertThat(List.of(stopped.errors(), stopped.trials())).containsExactly(1L, 0L);
      assertThat(experiment.run(folder).summary().arm("single").solved()).isEqualTo(1);
    }
  }

  @Test
  void aWrongKeyStopsTheRunAndReachesNoFile() throws IOException {
    String key = "sk-wrong-0123456789";
    try (var server =
        MockServer.answering(call -> MockReply.error(401, "auth", "Bad " + call.headers()))) {
      Results results =
          experiment(50, model(server).apiKey(key).build())
              .pacing(pacing -> pacing.withConcurrency(2))
              .build()
              .run(folder);

      assertThat(server.calls()).hasSizeBetween(1, 2);
      assertThat(results.toString()).doesNotContain(key);
      assertThat(folder.resolve("journal.jsonl")).content().contains("Bearer [key]");
      try (Stream<Path> files = Files.walk(folder)) {
        assertThat(files.filter(Files::isRegularFile))
            .allSatisfy(file -> assertThat(file).content().doesNotContain(key));
      }
    }
  }

  @Test
  void aMissingKeyOfTheJudgeIsRefusedBeforeTheAgentIsCalled() {
    try (var server = MockServer.answering(ModelExperimentTest::scripted)) {
      Check judge =
          Checks.judge(model(server).apiKeyEnv("RETAKE_UNSET").build(), Rubric.relevance());

      assertThatThrownBy(
              () -> experiment(1, model(server).build()).check(judge).build().run(folder))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("RETAKE_UNSET is not set");
      assertThat(server.calls()).isEmpty();
    }
  }

  @Test
  void anUnlistedModelCostsWhatTheUserSaysOrIsUnknownAndRefusesAMoneyLimit() {
    try (var server = MockServer.replying(MockReply.text("1").withTokens(2000, 500))) {
      Experiment unpriced = experiment(1, model(server).build()).build();
      Experiment priced =
          unpriced.toBuilder().prices(PriceList.of(Map.of("house-7b", Price.of(1, 4)))).build();

      assertThat(priced.run(folder.resolve("a")).summary().spent().total().costUsd())
          .isEqualByComparingTo("0.004");
      assertThat(unpriced.run(folder.resolve("b")).summary().spent().total().costUsd()).isNull();
      assertThatThrownBy(
              () ->
                  unpriced.toBuilder()
                      .budget(b -> b.withCostUsd(BigDecimal.ONE))
                      .build()
                      .run(folder))
          .hasMessageContaining("no price for \"house-7b\"");
    }
  }

  @Test
  void aCallCountsThoughTheAgentThenThrows() {
    try (var server = MockServer.replying(MockReply.text("1").withTokens(10_000, 1000))) {
      Model model = model(server).price(Price.of(1, 10)).build();
      Agent agent =
          request -> {
            Answer answer = model.answer(request);
            return request.task().equals("t0") ? answer : Answer.of(answer.text().substring(9));
          };

      Summary summary = experiment(2, agent).arms(Arm.SINGLE).build().run(folder).summary();

      assertThat(summary.arm("single").incidents().threw()).hasSize(1);
      assertThat(summary.spent().total().costUsd()).isEqualByComparingTo("0.04");
    }
  }

  @Test
  void aResumedRunRemembersWhatWasSpent() {
    try (var server = MockServer.replying(MockReply.text("1").withTokens(150, 50))) {
      Experiment all =
          experiment(5, model(server).build())
              .arms(Arm.SINGLE)
              .pacing(p -> p.withConcurrency(1))
              .build();
      all.toBuilder().budget(budget -> budget.withTokens(400)).build().run(folder);
      all.toBuilder().budget(budget -> budget.withTokens(400)).build().run(folder);
      assertThat(server.calls()).hasSize(2);

      Summary summary = all.run(folder).summary();

      assertThat(server.calls()).hasSize(5);
      assertThat(summary.spent().total().tokens().total()).isEqualTo(1000);
    }
  }

  @Test
  void aReplayGivesTheSameFiguresWithNoKeyAndNoServer() throws IOException {
    Path file = folder.resolve("replies.jsonl");
    Results recorded;
    Model keyless;
    // Every reply differs, so that a shared one would show.
    try (var server = MockServer.answering(call -> scripted(call).withTokens(call.number(), 1))) {
      Model.Builder model = model(server).price(Price.of(1, 4));
      recorded = everyArm(Recording.record(file, model.build())).run(folder.resolve("a"));
      keyless = model.apiKeyEnv("RETAKE_UNSET").build();
      assertThat(Files.readAllLines(file)).hasSameSizeAs(server.calls());
    }

    Results replayed = everyArm(Recording.replay(file, keyless)).run(folder.resolve("b"));
    Results reflectAlone =
        everyArm(Recording.replay(file, keyless)).toBuilder()
            .arms(Arm.REFLECT)
            .build()
            .run(folder.resolve("c"));

    assertThat(replayed.summary().complete()).isTrue();
    assertThat(replayed.summary().spent()).isEqualTo(recorded.summary().spent());
    assertThat(scores(replayed)).isEqualTo(scores(recorded));
    assertThat(reflectAlone.summary().arm("reflect").bill())
        .isEqualTo(recorded.summary().arm("reflect").bill());
  }

  @Test
  void aMissInARecordingIsReportedWithHowToRecordAndNotAsAnUnpricedCall() throws IOException {
    Path file = Files.createDirectories(folder.resolve("deep".repeat(50))).resolve("replies.jsonl");
    Agent agent = Recording.of(Files.createFile(file), request -> Answer.of("never asked"));

    Results results = experiment(2, agent).build().run(folder.resolve("out"));

    assertThat(results.toString())
        .contains("replies.jsonl has no reply", "Run with RETAKE_RECORD=true to record it.");
    assertThat(results.summary().spent().unansweredCalls()).isZero();
    assertThat(results.complete()).isFalse();
  }

  private static Experiment everyArm(Agent agent) {
    return experiment(6, agent)
        .arms(Arm.SINGLE, Arm.RETRY, Arm.REFLECT)
        .epochs(2)
        .limits(l -> l.withRounds(3))
        .build();
  }

  @Test
  void aCommandInAnExperimentFileIsToldItsTrialsFolder() throws IOException {
    Needs.program("python3");
    Files.writeString(
        folder.resolve("tasks.jsonl"),
        "{\"id\":\"a\",\"input\":\"Is it there?\",\"expected\":\"True\"}");
    Files.writeString(
        folder.resolve("agent.py"),
        "import json, os, sys\nprint(os.path.isdir(json.load(sys.stdin)['folder']))");
    String yaml = "tasks: tasks.jsonl\nagent: {command: [python3, agent.py]}\ncheck: exact";

    Experiment experiment =
        ExperimentFile.read(Fields.read(Files.writeString(folder.resolve("e.yaml"), yaml))).build();

    assertThat(experiment.run(folder.resolve("run")).summary().arm("single").solved()).isEqualTo(1);
  }
}
