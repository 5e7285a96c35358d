package com.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.check.Attempt;
import dev.retake.junit.AgentTest;
import dev.retake.junit.UnderTest;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.context.TestConfiguration;
import org.springframework.context.annotation.Bean;

@SpringBootTest
class AgentBeanTest {
  @TestConfiguration
  static class Agents {
    @Bean
    Agent agent(Application.Bot bot) {
      return request -> Answer.of(bot.reply(request.prompt()));
    }
  }

  @Autowired @UnderTest Agent agent;

  @AgentTest(tasks = "tasks.jsonl")
  void shouts(Attempt attempt) {
    assertThat(attempt.answer()).isEqualTo(attempt.task().expected());
  }
}
