import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.output.TokenUsage;
import dev.langchain4j.service.AiServices;
import dev.langchain4j.service.UserMessage;
import dev.retake.agent.Agent;
import dev.retake.check.Attempt;
import dev.retake.junit.AfterRun;
import dev.retake.junit.AgentTest;
import dev.retake.junit.UnderTest;
import dev.retake.langchain4j.LangChain4j;
import dev.retake.report.Results;

class AssistantTest {
  interface Assistant {
    @UserMessage("{{it}}")
    String chat(String message);
  }

  /** No model: it gives one reply to everything. */
  static class ScriptedModel implements ChatModel {
    @Override
    public ChatResponse doChat(ChatRequest request) {
      return ChatResponse.builder()
          .aiMessage(AiMessage.from("HELLO"))
          .tokenUsage(new TokenUsage(7, 3))
          .build();
    }
  }

  Assistant assistant =
      AiServices.create(Assistant.class, LangChain4j.metered(new ScriptedModel()));

  @UnderTest Agent agent = LangChain4j.service(assistant::chat);

  @AgentTest(tasks = "tasks.jsonl", arms = "single", minSuccessRate = 0.5)
  void shouts(Attempt attempt) {
    assertThat(attempt.answer()).isEqualTo(attempt.task().expected());
  }

  @AfterRun
  void bothCallsAreCounted(Results results) {
    assertThat(results.summary().arm("single").solved()).isOne();
    assertThat(results.summary().arm("single").scoredSpend().tokens().input()).isEqualTo(14);
  }
}
