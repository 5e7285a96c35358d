package dev.retake.loop;

import dev.retake.task.Task;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.BiFunction;

/** Goes through the tasks once an epoch. A stream's flatMap would buffer a whole epoch of them. */
final class EpochWalk<T> implements Iterator<T> {
  private final Iterable<Task> tasks;
  private final int lastEpoch;
  private final BiFunction<Task, Integer, T> visit;
  private int epoch;
  private Iterator<Task> rest;

  EpochWalk(
      Iterable<Task> tasks, int firstEpoch, int lastEpoch, BiFunction<Task, Integer, T> visit) {
    this.tasks = tasks;
    this.lastEpoch = lastEpoch;
    this.visit = visit;
    epoch = firstEpoch;
    rest = tasks.iterator();
  }

  @Override
  public boolean hasNext() {
    if (!rest.hasNext() && epoch < lastEpoch) {
      epoch++;
      rest = tasks.iterator();
    }
    return epoch <= lastEpoch && rest.hasNext();
  }

  @Override
  public T next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return visit.apply(rest.next(), epoch);
  }
}
