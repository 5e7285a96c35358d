package dev.retake.journal;

import static java.util.stream.Collectors.joining;

import dev.retake.cost.Usage;
import dev.retake.input.BadInputException;
import dev.retake.task.Task;
import dev.retake.trial.Call;
import dev.retake.trial.Round;
import dev.retake.trial.Trial;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** A run's folder, open for writing. Thread-safe. */
public final class Journal implements Closeable {
  private static final int CHANGES_SHOWN = 8;

  private final FolderLock lock;
  private final LineFile file;
  private final Checkpoints checkpoints;

  private Journal(FolderLock lock, LineFile file, Checkpoints checkpoints) {
    this.lock = lock;
    this.file = file;
    this.checkpoints = checkpoints;
  }

  /** Begins a run in the folder, or takes up the one that it holds and passes on its trials. */
  public static Journal open(
      Path folder, Manifest manifest, Iterable<Task> tasks, Consumer<Trial> stored) {
    try {
      FolderLock lock = FolderLock.take(folder);
      try {
        return new Journal(lock, prepare(folder, manifest, tasks, stored), new Checkpoints(folder));
      } catch (IOException | RuntimeException e) {
        lock.close();
        throw e;
      }
    } catch (IOException e) {
      throw BadInputException.unusable(folder, e);
    }
  }

  private static LineFile prepare(
      Path folder, Manifest manifest, Iterable<Task> tasks, Consumer<Trial> stored)
      throws IOException {
    Path journal = folder.resolve(RunFiles.JOURNAL);
    Optional<Manifest> earlier = Manifest.read(folder);
    if (earlier.isEmpty() && Files.exists(journal) && Files.size(journal) > 0) {
      throw new BadInputException(
          folder
              + ": it holds a journal but no "
              + RunFiles.MANIFEST
              + ", so it can't be resumed. Use another folder.");
    }
    Files.write(journal, new byte[0], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    List<String> changes = new ArrayList<>();
    if (earlier.isPresent()) {
      changes.addAll(manifest.changesSince(earlier.get()));
      changes.addAll(Fingerprints.changes(Fingerprints.read(folder), tasks));
    }
    if (earlier.isEmpty() || (!changes.isEmpty() && !holdsWork(journal))) {
      Files.write(journal, new byte[0]);
      Fingerprints.write(folder, tasks);
      manifest.write(folder);
      return new LineFile(journal);
    }
    if (!changes.isEmpty()) {
      throw refusal(folder, changes);
    }
    JournalReader.Remains remains = JournalReader.read(journal, stored);
    manifest.continuing(earlier.get()).write(folder);
    LineFile.mend(journal, remains.torn());
    var file = new LineFile(journal);
    file.append(LineFile.encode(remains.recovered().stream().map(JournalLine::of).toList()));
    Files.deleteIfExists(folder.resolve(RunFiles.PENDING));
    return file;
  }

  /** A run that only met a wrong address or model name may start over once that is put right. */
  private static boolean holdsWork(Path journal) throws IOException {
    var work = new AtomicBoolean();
    JournalReader.read(
        journal,
        trial -> {
          if (!trial.rounds().isEmpty() || !trial.calls().stream().allMatch(Journal::costNothing)) {
            work.set(true);
          }
        });
    return work.get();
  }

  private static boolean costNothing(Call call) {
    return call.unanswered() || (call.failed() && call.usage().equals(Usage.FREE));
  }

  private static BadInputException refusal(Path folder, List<String> changes) {
    int more = changes.size() - CHANGES_SHOWN;
    return new BadInputException(
        folder
            + ": it holds a run of another experiment, so it can't be resumed:"
            + changes.stream()
                .limit(CHANGES_SHOWN)
                .map(change -> "\n  " + change)
                .collect(joining())
            + (more > 0 ? "\n  and " + more + " more" : "")
            + "\nUndo the change, or use another folder.");
  }

  /** Writes the rounds in one piece. They survive a kill from the moment that this returns. */
  public void append(List<Round> rounds) {
    List<JournalLine> lines = new ArrayList<>(rounds.size());
    rounds.forEach(round -> lines.add(JournalLine.of(round)));
    file.append(LineFile.encode(lines));
    rounds.forEach(round -> checkpoints.settled(round.trial()));
  }

  public void checkpoint(Round unfinished, int lines) {
    checkpoints.add(unfinished, lines);
  }

  @Override
  public void close() {
    try (lock;
        checkpoints;
        file) {
      // Closed in reverse: the journal is safe before its checkpoints go.
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
