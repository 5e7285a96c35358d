package dev.retake.benchmarks.peers;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.check.Attempt;
import dev.retake.junit.AgentTest;
import dev.retake.junit.UnderTest;

/** Each trial as a JUnit test. */
final class TrialsAsTests {
  @UnderTest final Agent agent = request -> Answer.of(request.prompt());

  @AgentTest(tasks = "tasks.jsonl", arms = "single")
  void echoes(Attempt attempt) {
    assertEquals(attempt.task().input(), attempt.answer());
  }
}
