package dev.retake.model;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Request;
import dev.retake.agent.Step;
import dev.retake.cost.Usage;
import java.time.Duration;
import java.util.Optional;

/** Gives the replies that a recording has, and asks the agent for the rest and adds them. */
record Recorder(RecordingFile file, Agent agent) {
  Answer answer(Question question, Request request) throws Exception {
    Optional<RecordedReply> known =
        file.replies().to(question).filter(reply -> reply.failure() == null);
    if (known.isPresent()) {
      return known.get().replay(request.step());
    }
    Step step = ownStep(question, request.step());
    Answer answer;
    try {
      answer = agent.answer(inStep(request, step));
    } catch (RuntimeException e) {
      if (surelyTheAgentsFault(e)) {
        file.add(
            new RecordedReply(
                question, Answer.of(""), String.valueOf(e.getMessage()), step.usage()));
      }
      throw e;
    }
    file.add(new RecordedReply(question, answer, null, step.usage()));
    return answer;
  }

  /** Gathers this question's usage apart from the rest, with that of attempts that broke off. */
  private static Step ownStep(Question question, Step step) throws Exception {
    return step.once(
        "recording step " + question.digest() + question.repeat(),
        Step.class,
        () -> new Step(step.trial(), step.round(), step.role(), step::folder, new Relay(step)));
  }

  private record Relay(Step outer) implements Step.Observer {
    @Override
    public void record(Usage call) {
      outer.record(call);
    }

    @Override
    public void awaiting(Duration deadline) {
      outer.awaiting(deadline);
    }
  }

  private static Request inStep(Request request, Step step) {
    return new Request(
        step,
        request.instructions(),
        request.input(),
        request.prompt(),
        request.history(),
        request.replySchema());
  }

  /** Any other exception may be an outage, and replaying it would score it. */
  private static boolean surelyTheAgentsFault(RuntimeException e) {
    return e.getCause() == null && e.getClass().getPackageName().equals("java.lang");
  }
}
