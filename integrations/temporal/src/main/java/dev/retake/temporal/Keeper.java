package dev.retake.temporal;

import dev.retake.experiment.Dispatcher.Batch;
import dev.retake.journal.Lines;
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
import java.util.stream.Stream;

/** The client's side of the journal: packs what a job needs from it, and keeps what jobs bring. */
final class Keeper implements AutoCloseable {
  private final Batch batch;
  private final Store store;
  private final Parcels parcels;
  // Trials that gained lines and will go on. The store is told of them once they end.
  private final Map<TrialId, List<Round>> going = new HashMap<>();
  private boolean closed;

  Keeper(Batch batch, Parcels parcels) {
    this.batch = batch;
    this.parcels = parcels;
    store = batch.store();
  }

  synchronized Job job(long number, Task task, int epoch, List<String> arms, Allowance allowance) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    Map<String, Parcel> folders = new HashMap<>();
    List<Round> soFar = new ArrayList<>();
    for (String arm : arms) {
      var trial = new TrialId(task.id(), arm, epoch);
      List<Round> lines = lines(trial);
      counts.put(arm, lines.size());
      soFar.addAll(lines);
      if (!lines.isEmpty() && Files.isDirectory(store.folder(trial))) {
        folders.put(arm, parcels.sharedBy(arms.size()).pack(Folders.archive(store.folder(trial))));
      }
    }
    List<Round> firstRounds =
        batch.players().stream()
            .flatMap(
                player -> store.firstRound(new TrialId(task.id(), player.name(), epoch)).stream())
            .toList();
    return new Job(
        new Ticket(number, task.id(), epoch, counts),
        task.fingerprint(),
        new Work(parcels.pack(Lines.encode(soFar)), Parcel.EMPTY, folders),
        parcels.pack(Lines.encode(firstRounds)),
        allowance);
  }

  /**
   * Journals the outcome's lines, unless they are there already, and returns the arms that must
   * still be played.
   *
   * @param errorsEnd false for an earlier client's job, since a resumed run plays errors again
   */
  synchronized List<String> keep(Outcome outcome, boolean errorsEnd) {
    if (closed) {
      throw new IllegalStateException("the batch is over");
    }
    Ticket ticket = outcome.ticket();
    List<Round> added = receive(ticket, outcome.work());
    if (!added.isEmpty()) {
      store.append(added);
    }
    for (Round line : added) {
      going.computeIfAbsent(line.trial(), trial -> new ArrayList<>(store.lines(trial))).add(line);
      batch.brake().charge(Call.total(line.calls(), call -> !call.shared()));
    }
    List<String> unsettled = new ArrayList<>(ticket.lines().keySet());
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
  private List<Round> receive(Ticket ticket, Work work) {
    try {
      List<Round> added =
          Stream.of(work.lines(), work.pending())
              .flatMap(parcel -> parcels.rounds(parcel).stream())
              .filter(line -> isAsSent(ticket, line.trial()))
              .toList();
      Map<String, byte[]> folders = new HashMap<>();
      work.folders().forEach((arm, parcel) -> folders.put(arm, parcels.open(parcel)));
      for (TrialId trial : added.stream().map(Round::trial).distinct().toList()) {
        byte[] archive = folders.get(trial.arm());
        if (archive == null) {
          Folders.delete(store.folder(trial));
        } else {
          Folders.restore(archive, store.folder(trial));
        }
      }
      return added;
    } catch (StatusRuntimeException e) {
      if (e.getStatus().getCode() != Status.Code.NOT_FOUND) {
        throw e;
      }
      System.err.println(
          "retake: the server no longer holds what was last played of task \""
              + Figures.plain(ticket.task())
              + "\", so that is played again.");
      return List.of();
    }
  }

  private boolean isAsSent(Ticket ticket, TrialId trial) {
    return !store.finished(trial)
        && lines(trial).size() == ticket.lines().getOrDefault(trial.arm(), -1);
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
