package dev.retake.temporal;

import static java.util.Objects.requireNonNull;

import dev.retake.input.Text;
import dev.retake.journal.RoundCodec;
import dev.retake.loop.Store;
import dev.retake.task.TrialId;
import dev.retake.trial.Gap;
import dev.retake.trial.Round;
import dev.retake.trial.Trial;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The store of one job on a worker. It reports all that the job has gained after every step. */
final class JobStore implements Store, AutoCloseable {
  private final JobInput job;
  private final Parcels parcels;
  private final Consumer<Work> heartbeat;
  private List<Round> earlier = List.of();
  private List<Round> firstRounds = List.of();
  private @Nullable Path scratch;
  private volatile Work work = Work.NONE;

  JobStore(JobInput job, Parcels parcels, Consumer<Work> heartbeat) {
    this.job = job;
    this.parcels = parcels;
    this.heartbeat = heartbeat;
  }

  /** Fetches what the trials begin from. */
  void open() {
    earlier = parcels.rounds(job.soFar().lines());
    firstRounds = parcels.rounds(job.firstRounds());
    try {
      scratch = Files.createTempDirectory("retake-job-");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    job.soFar()
        .folders()
        .forEach(
            (arm, parcel) ->
                FolderArchive.restore(parcels.open(parcel), folder(job.jobId().trial(arm))));
  }

  Work work() {
    return work;
  }

  /** Synchronized, so that an older state never follows a newer one. */
  synchronized void report() {
    heartbeat.accept(work);
  }

  @Override
  public boolean finished(TrialId trial) {
    return !job.jobId().lines().containsKey(trial.arm());
  }

  @Override
  public List<Round> lines(TrialId trial) {
    return earlier.stream().filter(line -> line.trial().equals(trial)).toList();
  }

  @Override
  public Optional<Round> firstRound(TrialId trial) {
    return firstRounds.stream().filter(line -> line.trial().equals(trial)).findFirst();
  }

  @Override
  public void append(List<Round> rounds) {
    List<Round> kept = rounds.stream().filter(round -> !isEmptyPause(round)).toList();
    if (!kept.isEmpty()) {
      work =
          new Work(
              parcels.append(work.lines(), RoundCodec.encode(kept)),
              Parcel.EMPTY,
              foldersAfter(kept));
      report();
    }
  }

  /** A job may be paused many times, which is no news if it bought nothing meanwhile. */
  private static boolean isEmptyPause(Round round) {
    Gap gap = round.gap();
    return gap != null && !gap.error() && round.calls().isEmpty();
  }

  /** The engine plays one round at a time here, so only one is ever pending. */
  @Override
  public void checkpoint(Round unfinished, int lines) {
    List<Round> pending = List.of(unfinished);
    work = new Work(work.lines(), parcels.pack(RoundCodec.encode(pending)), foldersAfter(pending));
    report();
  }

  private Map<String, Parcel> foldersAfter(List<Round> rounds) {
    Map<String, Parcel> folders = new HashMap<>(work.folders());
    for (Round round : rounds) {
      Path folder = folder(round.trial());
      folders.remove(round.trial().arm());
      if (round.submission() == null && Files.isDirectory(folder)) {
        folders.put(
            round.trial().arm(),
            parcels.sharedBy(job.jobId().lines().size()).pack(FolderArchive.archive(folder)));
      }
    }
    return folders;
  }

  @Override
  public void ended(Trial trial) {
    // The client sees that from the lines.
  }

  @Override
  public Path folder(TrialId trial) {
    return requireNonNull(scratch).resolve(Text.digest(trial.arm()));
  }

  @Override
  public void close() {
    if (scratch != null) {
      FolderArchive.delete(scratch);
    }
  }
}
