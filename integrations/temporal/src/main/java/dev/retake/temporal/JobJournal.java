package dev.retake.temporal;

import dev.retake.experiment.Dispatcher.Batch;
import dev.retake.journal.RoundCodec;
import dev.retake.loop.Store;
import dev.retake.report.Figures;
import dev.retake.task.Task;
import dev.retake.task.TrialId;
import dev.retake.trial.Call;
import dev.retake.trial.Round;
import dev.retake.trial.Trial;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The client's side of the journal: packs what a job needs from it, and keeps what jobs bring. */
final class JobJournal implements AutoCloseable {
  private final Batch batch;
  private final Store store;
  private final Parcels parcels;
  // Trials that gained lines and will go on. The store is told of them once they end.
  private final Map<TrialId, List<Round>> going = new HashMap<>();
  private boolean closed;

  JobJournal(Batch batch, Parcels parcels) {
    this.batch = batch;
    this.parcels = parcels;
    store = batch.store();
  }

  synchronized JobInput job(
      long number, Task task, int epoch, List<String> arms, Allowance allowance) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    Map<String, Parcel> folders = new HashMap<>();
    List<Round> soFar = new ArrayList<>();
    for (String arm : arms) {
      var trial = new TrialId(task.id(), arm, epoch);
      List<Round> lines = lines(trial);
      counts.put(arm, lines.size());
      soFar.addAll(lines);
      if (!lines.isEmpty() && Files.isDirectory(store.folder(trial))) {
        folders.put(
            arm, parcels.sharedBy(arms.size()).pack(FolderArchive.archive(store.folder(trial))));
      }
    }
    List<Round> firstRounds =
        batch.players().stream()
            .flatMap(
                player -> store.firstRound(new TrialId(task.id(), player.name(), epoch)).stream())
            .toList();
    return new JobInput(
        new JobId(number, task.id(), epoch, counts),
        task.fingerprint(),
        new Work(parcels.pack(RoundCodec.encode(soFar)), Parcel.EMPTY, folders),
        parcels.pack(RoundCodec.encode(firstRounds)),
        allowance);
  }

  /**
   * Journals the result's lines, unless they are there already, and returns the arms that must
   * still be played.
   *
   * @param errorsEnd false for an earlier client's job, since a resumed run plays errors again
   */
  synchronized List<String> keep(JobResult result, boolean errorsEnd) {
    if (closed) {
      throw new IllegalStateException("the batch is over");
    }
    JobId jobId = result.jobId();
    List<Round> added = receive(result);
    if (!added.isEmpty()) {
      store.append(added);
    }
    for (Round line : added) {
      going.computeIfAbsent(line.trial(), trial -> new ArrayList<>(store.lines(trial))).add(line);
      batch.brake().charge(Call.total(line.calls(), call -> !call.shared()));
    }
    List<String> unsettled = new ArrayList<>(jobId.lines().keySet());
    for (TrialId id : added.stream().map(Round::trial).distinct().toList()) {
      var trial = new Trial(lines(id));
      if (trial.finished() || (errorsEnd && trial.error().isPresent())) {
        going.remove(id);
        unsettled.remove(id.arm());
        store.ended(trial);
      }
    }
    return unsettled;
  }

  /** The lines that are new, with their trials' folders put in place. */
  private List<Round> receive(JobResult result) {
    JobId jobId = result.jobId();
    Work work = result.work();
    try {
      List<Round> ended = parcels.rounds(work.lines());
      List<Round> pending = parcels.rounds(work.pending());
      List<Round> added = new ArrayList<>(ended);
      added.addAll(pending);
      added.removeIf(line -> !isAsSent(jobId, line.trial()));
      restoreFolders(work, added);
      if (result.ending() == JobResult.Ending.LOST) {
        new LostCall(batch.experiment().rules(), this::lines)
            .line(jobId, ended, pending)
            .filter(line -> isAsSent(jobId, line.trial()))
            .ifPresent(added::add);
      }
      return added;
    } catch (StatusRuntimeException e) {
      if (e.getStatus().getCode() != Status.Code.NOT_FOUND) {
        throw e;
      }
      System.err.println(
          "retake: the server no longer holds what was last played of task \""
              + Figures.plain(jobId.task())
              + "\", so that is played again.");
      return List.of();
    }
  }

  private void restoreFolders(Work work, List<Round> added) {
    // All are fetched first, so that a missing one leaves every folder as it was.
    Map<String, byte[]> archives = new HashMap<>();
    work.folders().forEach((arm, parcel) -> archives.put(arm, parcels.open(parcel)));
    for (TrialId trial : added.stream().map(Round::trial).distinct().toList()) {
      byte[] archive = archives.get(trial.arm());
      if (archive == null) {
        FolderArchive.delete(store.folder(trial));
      } else {
        FolderArchive.restore(archive, store.folder(trial));
      }
    }
  }

  private boolean isAsSent(JobId jobId, TrialId trial) {
    return !store.finished(trial)
        && lines(trial).size() == jobId.lines().getOrDefault(trial.arm(), -1);
  }

  private List<Round> lines(TrialId trial) {
    return going.getOrDefault(trial, store.lines(trial));
  }

  @Override
  public synchronized void close() {
    closed = true;
    going.values().forEach(lines -> store.ended(new Trial(lines)));
  }
}
