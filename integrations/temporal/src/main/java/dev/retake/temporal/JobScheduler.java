package dev.retake.temporal;

import static java.util.Objects.requireNonNull;

import dev.retake.cost.Spend;
import dev.retake.cost.Tokens;
import dev.retake.experiment.Dispatcher.Batch;
import dev.retake.input.BadInputException;
import dev.retake.loop.Brake;
import dev.retake.loop.Player;
import dev.retake.report.Figures;
import dev.retake.task.Task;
import dev.retake.task.TrialId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which jobs of a batch go out, with what allowance, and which must go out again. */
final class JobScheduler implements ClientActivity {
  private static final int MOST_LOSSES = 5;

  /** The trials of one task and epoch that are still to be played. */
  private record Due(Task task, int epoch, List<String> arms, int losses) {}

  private record Out(Due due, Allowance allowance) {}

  private final Batch batch;
  private final JobJournal journal;
  private final int window;
  private final Deque<Due> waiting = new ArrayDeque<>();
  private final Map<Long, Out> out = new HashMap<>();
  private Iterator<Task> rest = Collections.emptyIterator();
  private int epoch;
  private long numbers;
  private volatile @Nullable RuntimeException failure;
  private volatile @Nullable String refusal;

  private JobScheduler(Batch batch, JobJournal journal, int window, int epochsDone) {
    this.batch = batch;
    this.journal = journal;
    this.window = window;
    epoch = epochsDone;
  }

  static JobScheduler of(Batch batch, JobJournal journal, int window) {
    return new JobScheduler(batch, journal, window, batch.firstEpoch() - 1);
  }

  /** Only keeps the results of jobs that an earlier client sent. */
  static JobScheduler collecting(Batch batch, JobJournal journal) {
    return new JobScheduler(batch, journal, 0, batch.lastEpoch());
  }

  Brake brake() {
    return batch.brake();
  }

  synchronized boolean hasJobs() {
    while (waiting.isEmpty() && (rest.hasNext() || epoch < batch.lastEpoch())) {
      if (rest.hasNext()) {
        queue(new Due(rest.next(), epoch, batch.players().stream().map(Player::name).toList(), 0));
      } else {
        epoch++;
        rest = batch.tasks().iterator();
      }
    }
    return !waiting.isEmpty() && brake().left().isPresent();
  }

  private void queue(Due due) {
    List<String> arms =
        due.arms.stream()
            .filter(arm -> !batch.store().finished(new TrialId(due.task.id(), arm, due.epoch)))
            .toList();
    if (!arms.isEmpty()) {
      waiting.addFirst(new Due(due.task, due.epoch, arms, due.losses));
    }
  }

  @Override
  public synchronized List<JobInput> exchange(
      List<JobResult> ended, Set<Long> running, boolean more) {
    throwFailure();
    try {
      ended.forEach(this::settle);
      // If the workflow's last step was lost, so were the jobs that it was given then.
      for (Long number : List.copyOf(out.keySet())) {
        if (!running.contains(number)) {
          queue(requireNonNull(out.remove(number)).due);
        }
      }
      return more ? next() : List.of();
    } catch (RuntimeException e) {
      // The workflow keeps the results, for the client that resumes the run.
      failure = e;
      throw e;
    }
  }

  private void settle(JobResult result) {
    Out sent = out.remove(result.jobId().number());
    List<String> unsettled = journal.keep(result, sent != null);
    if (sent == null) {
      return;
    }
    Due due = sent.due;
    switch (result.ending()) {
      case REFUSED -> {
        refusal = result.reason();
        brake().stop(result.reason());
      }
      case FATAL -> brake().stop(result.reason());
      case PAUSED -> queue(new Due(due.task, due.epoch, unsettled, due.losses));
      case LOST -> {
        writeOff(sent, unsettled);
        queueAfterLoss(due, unsettled);
      }
      case PLAYED, NEVER_BEGUN -> queueAfterLoss(due, unsettled);
    }
  }

  /** What a lost call cost is unknown, so all that its job was allowed counts as spent. */
  private void writeOff(Out lost, List<String> unsettled) {
    Allowance allowed = lost.allowance;
    if (!unsettled.isEmpty() && (allowed.costUsd().signum() > 0 || allowed.tokens() > 0)) {
      System.err.printf(
          "retake: a worker was lost on task \"%s\", so all that it was allowed for that task"
              + " counts against the budget until the run is resumed.%n",
          Figures.plain(lost.due.task.id()));
      brake().charge(new Spend(0, Tokens.of(allowed.tokens(), 0), allowed.costUsd()));
    }
  }

  private void queueAfterLoss(Due due, List<String> unsettled) {
    if (!unsettled.isEmpty() && due.losses + 1 == MOST_LOSSES) {
      brake()
          .stop(
              "workers were lost %s times while playing task \"%s\""
                  .formatted(MOST_LOSSES, due.task.id()));
    }
    queue(new Due(due.task, due.epoch, unsettled, due.losses + 1));
  }

  private List<JobInput> next() {
    List<JobInput> jobs = new ArrayList<>();
    while (out.size() < window && hasJobs()) {
      List<Allowance> given = out.values().stream().map(Out::allowance).toList();
      Optional<Allowance> share =
          brake().left().flatMap(left -> Allowance.share(left, given, window - given.size()));
      if (share.isEmpty()) {
        break;
      }
      Due due = waiting.remove();
      out.put(++numbers, new Out(due, share.get()));
      jobs.add(journal.job(numbers, due.task, due.epoch, due.arms, share.get()));
    }
    return jobs;
  }

  void throwFailure() {
    RuntimeException thrown = failure;
    if (thrown != null) {
      throw thrown;
    }
  }

  void throwRefusal() {
    String reason = refusal;
    if (reason != null) {
      throw new BadInputException(reason);
    }
  }
}
