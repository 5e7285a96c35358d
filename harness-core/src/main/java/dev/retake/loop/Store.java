package dev.retake.loop;

import dev.retake.task.TrialId;
import dev.retake.trial.Round;
import dev.retake.trial.Trial;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Where the engine keeps rounds, and finds those of an earlier run. Called from many threads. */
public interface Store {
  boolean finished(TrialId trial);

  /** The lines of a trial that was begun and not finished; otherwise empty. */
  List<Round> lines(TrialId trial);

  /** A trial's finished first round, if some other arm of its task and epoch may still need it. */
  Optional<Round> firstRound(TrialId trial);

  /** Keeps rounds that have ended, all at once. */
  void append(List<Round> rounds);

  /** Keeps the paid part of a round in progress, whose trial has so many lines so far. */
  void checkpoint(Round unfinished, int lines);

  /** Told when a trial finishes, meets an error or is stopped. */
  void ended(Trial trial);

  /** Where the trial may keep files. It need not exist yet. */
  Path folder(TrialId trial);
}
