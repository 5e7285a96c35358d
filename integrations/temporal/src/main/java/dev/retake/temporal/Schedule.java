package dev.retake.temporal;

import static java.util.Objects.requireNonNull;

import dev.retake.experiment.Dispatcher.Batch;
import dev.retake.input.BadInputException;
import dev.retake.loop.Brake;
import dev.retake.loop.Player;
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
final class Schedule implements Desk {
  private static final int MOST_LOSSES = 5;

  /** The trials of one task and epoch that are still to be played. */
  private record Due(Task task, int epoch, List<String> arms, int losses) {}

  private record Out(Due due, Allowance allowance) {}

  private final Batch batch;
  private final Keeper keeper;
  private final int window;
  private final Deque<Due> waiting = new ArrayDeque<>();
  private final Map<Long, Out> out = new HashMap<>();
  private Iterator<Task> rest = Collections.emptyIterator();
  private int epoch;
  private long numbers;
  private volatile @Nullable RuntimeException failure;
  private volatile @Nullable String refusal;

  private Schedule(Batch batch, Keeper keeper, int window, int epochsDone) {
    this.batch = batch;
    this.keeper = keeper;
    this.window = window;
    epoch = epochsDone;
  }

  static Schedule of(Batch batch, Keeper keeper, int window) {
    return new Schedule(batch, keeper, window, batch.firstEpoch() - 1);
  }

  /** Only keeps the outcomes of jobs that an earlier client sent. */
  static Schedule collecting(Batch batch, Keeper keeper) {
    return new Schedule(batch, keeper, 0, batch.lastEpoch());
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
  public synchronized List<Job> exchange(List<Outcome> ended, Set<Long> running, boolean more) {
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
      // The workflow keeps the outcomes, for the client that resumes the run.
      failure = e;
      throw e;
    }
  }

  private void settle(Outcome outcome) {
    Out sent = out.remove(outcome.ticket().number());
    List<String> unsettled = keeper.keep(outcome, sent != null);
    if (sent == null) {
      return;
    }
    Due due = sent.due;
    switch (outcome.ending()) {
      case REFUSED -> {
        refusal = outcome.reason();
        brake().stop(outcome.reason());
      }
      case FATAL -> brake().stop(outcome.reason());
      case PAUSED -> queue(new Due(due.task, due.epoch, unsettled, due.losses));
      case PLAYED, LOST -> {
        if (!unsettled.isEmpty() && due.losses + 1 == MOST_LOSSES) {
          brake()
              .stop(
                  "workers were lost "
                      + MOST_LOSSES
                      + " times while playing task \""
                      + due.task.id()
                      + "\"");
        }
        queue(new Due(due.task, due.epoch, unsettled, due.losses + 1));
      }
    }
  }

  private List<Job> next() {
    List<Job> jobs = new ArrayList<>();
    while (out.size() < window && hasJobs()) {
      List<Allowance> given = out.values().stream().map(Out::allowance).toList();
      Optional<Allowance> share =
          brake().left().flatMap(left -> Allowance.share(left, given, window - given.size()));
      if (share.isEmpty()) {
        break;
      }
      Due due = waiting.remove();
      out.put(++numbers, new Out(due, share.get()));
      jobs.add(keeper.job(numbers, due.task, due.epoch, due.arms, share.get()));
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
