package dev.retake.temporal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Answer;
import dev.retake.agent.Reflection;
import dev.retake.check.CheckResult;
import dev.retake.check.Checks;
import dev.retake.experiment.Experiment;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import dev.retake.task.TrialId;
import dev.retake.trial.Call;
import dev.retake.trial.Exchange;
import dev.retake.trial.Gap;
import dev.retake.trial.Round;
import dev.retake.trial.Stop;
import dev.retake.trial.Submission;
import dev.retake.trial.Trace;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LostCallTest {
  private static final TrialId TRIAL = new TrialId("t", "reflect", 1);
  private static final JobId JOB = new JobId(1, "t", 1, Map.of("reflect", 0));
  private static final Trace TRACE = new Trace("trace", "1", List.of(), 1, 2, 500);
  private static final Exchange REFLECTED =
      new Exchange(new Reflection("cause", "fix", ""), null, null, null, null);
  private static final Exchange ANSWERED = new Exchange(null, null, "prompt", Answer.of("5"), null);

  private static LostCall after(Round... journal) {
    Experiment experiment =
        Experiment.builder()
            .tasks(Tasks.of(List.of(Task.of("t", "2+2?", 4))))
            .agent(request -> Answer.of("5"))
            .check(Checks.exact())
            .build();
    return new LostCall(experiment.rules(), trial -> List.of(journal));
  }

  private static Round unfinished(Exchange exchange) {
    return new Round(TRIAL, 2, exchange, null, List.of(), TRACE, new Gap(false, "paused"), null);
  }

  private static Round failed() {
    return new Round(TRIAL, 1, ANSWERED, CheckResult.fail("No."), List.of(), TRACE, null, null);
  }

  @Test
  void keepsAReflectionThatAnEarlierJobPaidFor() {
    Round line =
        after(failed(), unfinished(REFLECTED)).line(JOB, List.of(), List.of()).orElseThrow();

    assertThat(line.number()).isEqualTo(2);
    assertThat(line.exchange()).isEqualTo(REFLECTED);
    assertThat(line.calls()).singleElement().matches(Call::unanswered);
  }

  @Test
  void opensTheNextRoundWithNoneOfTheLastOnesTimeOrText() {
    Round line = after().line(JOB, List.of(failed()), List.of()).orElseThrow();

    assertThat(line.number()).isEqualTo(2);
    assertThat(line.exchange()).isEqualTo(Exchange.NONE);
    assertThat(line.trace().latencyMs()).isZero();
    assertThat(line.trace().traceId()).isEqualTo("trace");
  }

  @Test
  void countsNothingDuringAFreeCheckOrAfterTheLastTrial() {
    Round last = failed().withSubmission(new Submission(Stop.ROUNDS, 1, false, null));

    assertThat(after().line(JOB, List.of(), List.of(unfinished(ANSWERED)))).isEmpty();
    assertThat(after().line(JOB, List.of(last), List.of())).isEmpty();
  }
}
