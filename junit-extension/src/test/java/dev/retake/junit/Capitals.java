package dev.retake.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Reflection;
import dev.retake.agent.Reflector;
import dev.retake.agent.Request;
import dev.retake.check.Attempt;
import java.util.concurrent.atomic.AtomicInteger;

/** A scripted agent for capitals.jsonl: it knows France, learns Peru from feedback, never Chad. */
final class Capitals implements Agent, Reflector {
  static final String TASKS = "capitals.jsonl";
  static final AtomicInteger answers = new AtomicInteger();

  @Override
  public Answer answer(Request request) {
    answers.incrementAndGet();
    boolean advised = !request.prompt().equals(request.input());
    return Answer.of(
        request.task().equals("france")
            ? "Paris"
            : request.task().equals("peru") && advised ? "Lima" : "Atlantis");
  }

  @Override
  public Reflection reflect(Request request) {
    return new Reflection("That city is a myth.", "Name a real one.", "");
  }

  static void check(Attempt attempt) {
    assertThat(attempt.answer()).contains(attempt.task().expected());
  }
}
