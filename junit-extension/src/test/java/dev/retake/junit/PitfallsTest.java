package dev.retake.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.when;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.check.Attempt;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockito.Mock;
import org.mockito.junit.jupiter.MockitoExtension;

/** The ways in which JUnit and its tools could turn a run's result into a false one. */
class PitfallsTest extends ThroughTheEngine {
  @ExtendWith(MockitoExtension.class)
  static class StrictMocks {
    static final AtomicInteger fixtures = new AtomicInteger();
    static final List<String> rounds = new ArrayList<>();
    static final ThreadLocal<String> tenant = new ThreadLocal<>();
    @Mock Supplier<String> bot;
    @UnderTest Agent agent;

    @BeforeEach
    @SuppressWarnings("DirectInvocationOnMock") // The agent is what uses the stub.
    void stub() {
      fixtures.incrementAndGet();
      tenant.set("acme");
      when(bot.get()).thenReturn("Paris");
      agent = request -> Answer.of(bot.get());
    }

    @AfterEach
    void clear() {
      fixtures.addAndGet(10);
      tenant.remove();
    }

    @AgentTest(tasks = Capitals.TASKS, arms = "retry", minSuccessRate = 0.3)
    void test(Attempt attempt, @TempDir Path directory) {
      rounds.add(tenant.get() + " " + Files.isDirectory(directory));
      Capitals.check(attempt);
    }
  }

  @Test
  void bodyRunsOnceARoundOnJunitsThreadWithOneSetOfFixtures() {
    launch.run(StrictMocks.class).assertGreen();

    assertThat(StrictMocks.rounds).hasSize(11).containsOnly("acme true");
    assertThat(StrictMocks.fixtures).as("one @BeforeEach and one @AfterEach").hasValue(11);
  }

  static class Meeting {
    final CyclicBarrier answers = new CyclicBarrier(3);
    final CyclicBarrier checks = new CyclicBarrier(3);

    @UnderTest
    Agent agent =
        request -> {
          answers.await(30, TimeUnit.SECONDS);
          return Answer.of("met");
        };

    @AgentTest(tasks = Capitals.TASKS, arms = "single", concurrentBody = true)
    void test(Attempt attempt) throws Exception {
      checks.await(30, TimeUnit.SECONDS);
    }
  }

  @Test
  void trialsRunAtOnceAndInOrderUnderParallelExecution() {
    launch
        .with("junit.jupiter.execution.parallel.enabled", "true")
        .with("junit.jupiter.execution.parallel.mode.default", "concurrent");

    assertThat(launch.run(Meeting.class).lines())
        .containsExactly(
            "run successful",
            "france [single] successful",
            "peru [single] successful",
            "chad [single] successful",
            "gate successful");
  }

  static class Lucky {
    static volatile boolean lucky;

    @UnderTest
    Agent agent =
        request -> {
          Capitals.answers.incrementAndGet();
          return Answer.of(lucky ? "Paris Lima N'Djamena" : "Atlantis");
        };

    @AgentTest(tasks = Capitals.TASKS, arms = "single")
    void test(Attempt attempt) {
      Capitals.check(attempt);
    }
  }

  @Test
  void rerunCannotTurnAMissedBarIntoAFlake() {
    List<Launch.Event> failures = launch.run(Lucky.class).failures();
    Lucky.lucky = true;

    assertThat(launch.select(failures).refusal()).contains("already failed", "solved 0 of 3");
    assertThat(launch.run(Lucky.class).refusal()).contains("already failed");
    assertThat(Capitals.answers).hasValue(3);
  }

  static class FlakyFixture extends WithCapitals {
    static final AtomicBoolean failed = new AtomicBoolean();

    @BeforeEach
    void connect() {
      assertThat(failed.getAndSet(true)).as("database is up").isTrue();
    }

    @AgentTest(tasks = Capitals.TASKS)
    void test(Attempt attempt) {
      Capitals.check(attempt);
    }
  }

  @Test
  void rerunOfAFailedRunCannotPassWithoutItsGate() {
    Launch.Ended first = launch.run(FlakyFixture.class);

    assertThat(first.refusal()).contains("database is up");
    assertThat(launch.select(first.failures()).refusal()).contains("already failed");
  }

  static class Slow {
    @UnderTest Agent agent = request -> Answer.of(request.task().equals("peru") ? hang() : "Paris");

    static String hang() throws InterruptedException {
      new CountDownLatch(1).await();
      return "never";
    }

    @Timeout(3)
    @AgentTest(tasks = Capitals.TASKS, arms = "single", minSuccessRate = 0)
    void inTheAgent(Attempt attempt) {}

    @Timeout(value = 1, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    @AgentTest(tasks = Capitals.TASKS, arms = "single", minSuccessRate = 0)
    void onAnotherThread(Attempt attempt) {}

    @Timeout(3)
    @AgentTest(tasks = Capitals.TASKS, arms = "single", minSuccessRate = 0)
    void inTheBody(Attempt attempt) throws InterruptedException {
      hang();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"inTheAgent", "inTheBody"})
  void timeoutLeavesTheGateRedAndTheReportsWritten(String method) {
    Launch.Ended ended = launch.run(Slow.class, method);

    assertThat(ended.failures()).extracting(Launch.Event::name).containsExactly("run", "gate");
    assertThat(ended.event("run").message()).contains("timed out");
    assertThat(ended.event("gate").message()).contains("incomplete", "interrupted");
    assertThat(launch.reports(Slow.class, method).resolve("summary.json")).exists();
  }

  @Test
  void timeoutOnAnotherThreadIsRedToo() throws InterruptedException {
    Launch.Ended ended = launch.run(Slow.class, "onAnotherThread");
    // JUnit abandons that thread, which is still writing into this test's folder.
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getName().startsWith("junit-timeout-thread")) {
        thread.join();
      }
    }

    assertThat(ended.event("run").message()).contains("timed out");
    assertThat(ended.lines()).doesNotContain("gate successful");
  }

  static class FailingTearDown extends WithCapitals {
    @AfterEach
    void verify() {
      throw new IllegalStateException("left a lock behind");
    }

    @AgentTest(tasks = Capitals.TASKS, minSuccessRate = 0)
    void test(Attempt attempt) {}
  }

  @Test
  void gateFailsIfTheRunsFixturesDid() {
    assertThat(launch.run(FailingTearDown.class).event("gate").message())
        .contains("don't count", "left a lock behind");
  }
}
