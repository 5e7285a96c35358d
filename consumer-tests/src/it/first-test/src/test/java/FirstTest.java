import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.check.Attempt;
import dev.retake.junit.AgentTest;
import dev.retake.junit.UnderTest;

class FirstTest {
  @UnderTest Agent agent = request -> Answer.of(request.prompt().toUpperCase());

  @AgentTest(tasks = "tasks.jsonl")
  void shouts(Attempt attempt) {
    assertThat(attempt.answer()).contains(attempt.task().expected());
  }
}
