package dev.retake.loop;

import static dev.retake.testing.Samples.RIGHT;
import static dev.retake.testing.Samples.counted;
import static dev.retake.testing.Samples.experiment;
import static dev.retake.testing.Samples.paid;
import static dev.retake.testing.Samples.rightInRound;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.agent.Reflection;
import dev.retake.agent.Role;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.experiment.Experiment;
import dev.retake.input.BadInputException;
import dev.retake.input.Secrets;
import dev.retake.model.Agents;
import dev.retake.report.Results;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import dev.retake.testing.Needs;
import dev.retake.trial.Arm;
import dev.retake.trial.Stop;
import dev.retake.trial.Submission;
import dev.retake.trial.Trial;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class WhoseFaultTest {
  @TempDir Path folder;
  private final AtomicInteger calls = new AtomicInteger();

  private Agent throwing(Exception thrown) {
    return counted(
        calls,
        request -> {
          throw thrown;
        });
  }

  private Results single(Experiment.Builder experiment) {
    return experiment.arms(Arm.SINGLE).build().run(folder);
  }

  @Test
  void anAgentThatThrowsHasFailedAndWhatItSpentCounts() {
    Agent agent =
        paid(
            request -> Answer.of(request.task().equals("t2") ? "" + Integer.parseInt("x") : RIGHT));

    Results results = single(experiment(2, agent));

    assertThat(results.summary().complete()).isTrue();
    assertThat(results.summary().arm("single").solved()).isEqualTo(1);
    assertThat(results.summary().spent().total().costUsd()).isEqualByComparingTo("0.04");
    assertThat(results.toString()).contains("in 1 trial: java.lang.NumberFormatException (1)");
  }

  @Test
  void aFailedConnectionIsTriedTwelveTimesAndNeverScored() {
    Results results =
        experiment(1, throwing(new IllegalStateException(new ConnectException("refused"))))
            .build()
            .run(folder);

    assertThat(calls).hasValue(12);
    assertThat(results.summary().arms()).allMatch(arm -> arm.errors() == 1 && arm.trials() == 0);
    assertThat(results.summary().spent().failedCalls()).isEqualTo(12);
    assertThat(results.conclusion())
        .isEqualTo("This run can't tell: it is incomplete, with 0 of 3 trials scored.");
  }

  @Test
  void aConnectionDroppedUnderAUsersOwnClientIsAnError() {
    try (MockServer server = MockServer.replying(MockReply.dropped())) {
      var post =
          HttpRequest.newBuilder(URI.create(server.baseUrl()))
              .POST(HttpRequest.BodyPublishers.ofString("{}"))
              .build();
      Agent own =
          request ->
              Answer.of(
                  HttpClient.newHttpClient()
                      .send(post, HttpResponse.BodyHandlers.ofString())
                      .body());

      assertThat(
              single(experiment(1, own).pacing(p -> p.withRetries(1)))
                  .summary()
                  .arm("single")
                  .errors())
          .isEqualTo(1);
    }
  }

  @Test
  void aStallLateInATrialIsAnErrorAndALateAnswerIsAFailure() {
    Function<Boolean, Agent> late =
        stalls ->
            request -> {
              request.step().awaiting(Duration.ofMillis(900));
              Thread.sleep(1_200);
              if (stalls) {
                throw new InfrastructureException(Kind.TRANSIENT, "no reply");
              }
              return Answer.of(RIGHT);
            };
    Experiment.Builder experiment =
        experiment(1, late.apply(true)).limits(l -> l.withSeconds(1)).pacing(p -> p.withRetries(0));

    assertThat(single(experiment).summary().arm("single").errors()).isEqualTo(1);
    assertThat(single(experiment.agent(late.apply(false))).trial("t1", "single", 1).submission())
        .contains(new Submission(Stop.SECONDS, 1, false, null));
  }

  @Test
  void aCommandThatCannotConnectIsAnError() {
    Agent command =
        Agents.command(
            Needs.program("sh").toString(),
            "-c",
            "echo '[Errno 111] Connection refused' >&2; exit 1");

    assertThat(
            single(experiment(1, command).pacing(p -> p.withRetries(0)))
                .summary()
                .arm("single")
                .errors())
        .isEqualTo(1);
  }

  @Test
  void usersCanNameTheirOwnOutages() {
    Results results =
        single(
            experiment(1, throwing(new ArithmeticException()))
                .error(ArithmeticException.class)
                .pacing(p -> p.withRetries(0)));

    assertThat(calls).hasValue(1);
    assertThat(results.summary().arm("single").errors()).isEqualTo(1);
  }

  @Test
  void retryAfterIsObeyedAndUsesUpNoLimit() {
    List<Long> times = new CopyOnWriteArrayList<>();
    Agent agent =
        request -> {
          times.add(System.nanoTime());
          if (times.size() == 1) {
            throw new InfrastructureException(
                Kind.RATE_LIMIT, "slow down", Duration.ofMillis(1200), null);
          }
          return rightInRound(2).answer(request);
        };

    Results results =
        experiment(1, agent)
            .arms(Arm.RETRY)
            .limits(l -> l.withSeconds(1).withCalls(2))
            .build()
            .run(folder);

    assertThat(results.summary().arm("retry").solved()).isEqualTo(1);
    assertThat(times.get(1) - times.get(0)).isGreaterThanOrEqualTo(1_200_000_000L);
  }

  @Test
  void aSpentQuotaStopsTheRunAfterOneCall() {
    Results results =
        single(
            experiment(50, throwing(new InfrastructureException(Kind.FATAL, "quota")))
                .pacing(p -> p.withConcurrency(1)));

    assertThat(calls).hasValue(1);
    assertThat(results.summary().arm("single").errors()).isEqualTo(1);
    assertThat(results.summary().arm("single").missing()).isEqualTo(49);
  }

  @Test
  void aServiceThatStaysDownStopsTheRun() {
    single(
        experiment(500, throwing(new ConnectException()))
            .pacing(p -> p.withConcurrency(1).withRetries(1)));

    assertThat(calls).hasValue(16);
  }

  @Test
  void oneBrokenCheckLeavesTheOtherScores() {
    Check check =
        attempt ->
            attempt.task().id().equals("t4") ? List.<CheckResult>of().get(0) : CheckResult.pass();

    Results results = single(experiment(6, rightInRound(1)).check(check));

    assertThat(results.summary().arm("single").trials()).isEqualTo(5);
    assertThat(results.trial("t4", "single", 1).error())
        .get()
        .asString()
        .startsWith("The check threw");
    assertThat(results.trial("t4", "single", 1).last().answer()).isEqualTo(RIGHT);
  }

  @Test
  void aReflectionInAFenceWithProseIsRead() {
    String reply =
        """
        Here {it} is:
        ```json
        {"root_cause": "a {b}", "concrete_fix": "c"}
        ```
        Good luck!\
        """;
    Agent agent =
        request ->
            request.step().role() == Role.REFLECTOR
                ? Answer.of(reply)
                : rightInRound(2).answer(request);

    Trial trial =
        experiment(1, agent).reflector(null).build().run(folder).trial("t1", "reflect", 1);

    assertThat(trial.last().exchange().reflection()).isEqualTo(new Reflection("a {b}", "c", ""));
  }

  @Test
  void anUnusableReflectionIsAskedForOnceMoreAndThenNoted() {
    Results results = experiment(1, rightInRound(2)).reflector(null).build().run(folder);

    Trial trial = results.trial("t1", "reflect", 1);
    assertThat(trial.solved()).isTrue();
    assertThat(trial.last().exchange().reflectionProblem()).contains("no reflection");
    assertThat(results.summary().arm("reflect").bill().reflector().calls()).isEqualTo(2);
    assertThat(results.toString()).contains("1 round went on with raw feedback");
  }

  @Test
  void keysReachNoStoredFile() throws IOException {
    String key = "sk-test-0123456789abcdef";
    Secrets.register(key);
    Agent leaky =
        request ->
            request.round() == 1
                ? Answer.of("my key is " + key)
                : throwing(new IllegalStateException("bad " + key)).answer(request);

    Results results =
        experiment(1, leaky)
            .check(attempt -> CheckResult.fail(attempt.answer()))
            .build()
            .run(folder);

    assertThat(
            Files.readString(folder.resolve("journal.jsonl"))
                + Files.readString(folder.resolve("summary.json"))
                + results)
        .contains("[key]")
        .doesNotContain(key);
  }

  static Stream<Arguments> exceptionsAndErrors() {
    return Stream.of(
        arguments(new IOException("Server returned HTTP response code: 503 for URL: x"), 1),
        arguments(new IOException("Server returned HTTP response code: 400 for URL: x"), 0),
        arguments(new IllegalStateException(new OutOfMemoryError()), 1),
        arguments(new BadInputException("the key is missing"), 1),
        arguments(new IllegalStateException("not the named type"), 0));
  }

  @ParameterizedTest
  @MethodSource("exceptionsAndErrors")
  void onlyWhatIsNotTheAgentsDoingIsAnError(Exception thrown, long errors) {
    Results results =
        single(
            experiment(1, throwing(thrown))
                .error(ArithmeticException.class)
                .pacing(p -> p.withRetries(0)));

    assertThat(results.summary().arm("single").errors()).isEqualTo(errors);
  }

  @Test
  void outagesBetweenSuccessesDoNotStopTheRun() {
    Agent everyOther =
        request -> {
          if (calls.incrementAndGet() % 2 == 1) {
            throw new ConnectException();
          }
          return Answer.of(RIGHT);
        };

    Results results =
        single(experiment(20, everyOther).pacing(p -> p.withConcurrency(1).withRetries(0)));

    assertThat(results.summary().arm("single").errors()).isEqualTo(10);
  }

  @Test
  void backoffDoubles() {
    List<Long> times = new CopyOnWriteArrayList<>();
    Agent down =
        request -> {
          times.add(System.nanoTime());
          throw new ConnectException();
        };

    single(experiment(1, down).pacing(p -> p.withRetries(4).withBackoff(Duration.ofMillis(20))));

    // Jitter takes off at most half of 20 + 40 + 80 + 160 ms.
    assertThat(times.get(4) - times.get(0)).isGreaterThanOrEqualTo(150_000_000L);
  }

  @Test
  void whatEachAttemptAtACallSpentIsBilledOnce() {
    Results results =
        single(experiment(1, paid(throwing(new ConnectException()))).pacing(p -> p.withRetries(2)));

    assertThat(results.summary().spent().total().costUsd()).isEqualByComparingTo("0.06");
  }
}
