package dev.retake.journal;

import dev.retake.task.TrialId;
import dev.retake.trial.Round;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The paid parts of rounds in progress, so that a kill loses only the calls in flight. */
final class Checkpoints implements Closeable {
  private static final long COMPACT_AFTER_BYTES = 8 << 20;

  /** A part of a round, whose trial had so many lines in the journal at the time. */
  record Checkpoint(int lines, JournalLine round) {}

  private final Path path;
  private final Map<TrialId, Checkpoint> live = new ConcurrentHashMap<>();
  private @Nullable LineFile file;

  Checkpoints(Path folder) {
    path = folder.resolve(RunFiles.PENDING);
  }

  /** The latest checkpoint of each trial. */
  static Map<TrialId, Checkpoint> read(Path folder) throws IOException {
    Map<TrialId, Checkpoint> latest = new LinkedHashMap<>();
    Path path = folder.resolve(RunFiles.PENDING);
    if (Files.exists(path)) {
      JournalReader.lines(
          path, Checkpoint.class, (each, number) -> latest.put(each.round.toRound().trial(), each));
    }
    return latest;
  }

  void add(Round unfinished, int lines) {
    var checkpoint = new Checkpoint(lines, JournalLine.of(unfinished));
    byte[] bytes = LineFile.encode(List.of(checkpoint));
    synchronized (this) {
      try {
        if (file != null && file.written() > COMPACT_AFTER_BYTES) {
          RunFiles.replace(path, LineFile.encode(live.values()));
          file.close();
          file = null;
        }
        file = file == null ? new LineFile(path) : file;
      } catch (IOException e) {
        throw new UncheckedIOException(path + " can't be written: " + e.getMessage(), e);
      }
      live.put(unfinished.trial(), checkpoint);
      file.append(bytes);
    }
  }

  /** Told once the journal holds the round. */
  void settled(TrialId trial) {
    live.remove(trial);
  }

  @Override
  public synchronized void close() throws IOException {
    if (file != null) {
      file.close();
    }
    if (live.isEmpty()) {
      Files.deleteIfExists(path);
    }
  }
}
