package dev.retake.evolve.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.retake.evolve.store.Disk;
import dev.retake.evolve.store.Records;
import dev.retake.input.BadInputException;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The file ledger.jsonl. Any number of threads and processes may add to it at once. */
public final class Ledger {
  // A process may hold only one lock on a file, so its threads take turns.
  private static final Object TURN = new Object();

  private final Path file;
  private final Path keyFile;

  public Ledger(Path folder) {
    file = folder.resolve("ledger.jsonl");
    keyFile = folder.resolve("ledger.key");
  }

  /** The episodes as they would be entered. Writes nothing. */
  public List<Observation> preview(List<Episode> episodes, Instant at) {
    RequestKey key = RequestKey.read(keyFile).orElseGet(RequestKey::fresh);
    return unseen(episodes.stream().map(each -> each.seal(key, at, "")).toList());
  }

  /** Enters one episode, without reading the ledger. */
  public void add(Episode episode, Instant at, String gate) {
    append(key -> List.of(episode.seal(key, at, gate)));
  }

  /** Enters those of a run's episodes that aren't there yet, and returns how many that was. */
  public int addNew(List<Episode> episodes, Instant at, String gate) {
    return append(key -> unseen(episodes.stream().map(each -> each.seal(key, at, gate)).toList()));
  }

  /** The digest under which a request's observations are entered. */
  public UnaryOperator<String> digests() {
    return RequestKey.read(keyFile).orElseGet(RequestKey::fresh)::digest;
  }

  /**
   * Streams the observations, oldest first, and returns their number. A torn last line is not one.
   */
  public int forEach(Consumer<Observation> action) {
    if (!Files.exists(file)) {
      return 0;
    }
    try (var whole = new RandomAccessFile(file.toFile(), "r");
        var lines = new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
      long left = endOfLastLine(whole);
      int number = 0;
      for (String line; left > 0 && (line = lines.readLine()) != null; ) {
        left -= line.getBytes(UTF_8).length + 1;
        if (left >= 0) {
          action.accept(Records.read(line, Observation.class, file, ++number));
        }
      }
      return number;
    } catch (IOException e) {
      throw new BadInputException(file + ": it can't be read (" + e + ").", e);
    }
  }

  /** Reads every line and returns their number. Damage, or a lost key, is bad input. */
  public int verify() {
    requireKeyUnlessEmpty();
    return forEach(observation -> {});
  }

  private List<Observation> unseen(List<Observation> offered) {
    Map<String, Observation> byId = new LinkedHashMap<>();
    offered.forEach(each -> byId.put(each.id(), each));
    if (!byId.isEmpty()) {
      forEach(stored -> byId.remove(stored.id()));
    }
    return List.copyOf(byId.values());
  }

  private int append(Function<RequestKey, List<Observation>> sealed) {
    synchronized (TURN) {
      try {
        Files.createDirectories(file.toAbsolutePath().resolve("..").normalize());
        try (var lock = new RandomAccessFile(file.resolveSibling("ledger.lock").toFile(), "rw")) {
          lock.getChannel().lock();
          Optional<RequestKey> key = RequestKey.read(keyFile);
          List<Observation> observations = sealed.apply(key.isPresent() ? key.get() : firstKey());
          write(observations);
          return observations.size();
        }
      } catch (IOException e) {
        throw Disk.unwritable(file, e);
      }
    }
  }

  private RequestKey firstKey() throws IOException {
    requireKeyUnlessEmpty();
    return RequestKey.fresh().write(keyFile);
  }

  // Under a new key, every known task would count as a second one.
  private void requireKeyUnlessEmpty() {
    if (file.toFile().length() > 0 && RequestKey.read(keyFile).isEmpty()) {
      throw new BadInputException(
          keyFile
              + " is missing, so new observations can't be matched with the ledger's tasks. Restore"
              + " it, or move "
              + file
              + " away to start afresh.");
    }
  }

  private void write(List<Observation> observations) throws IOException {
    try (var out = new RandomAccessFile(file.toFile(), "rw")) {
      out.setLength(endOfLastLine(out));
    }
    try (var out = new FileOutputStream(file.toFile(), true);
        var lines = new BufferedWriter(new OutputStreamWriter(out, UTF_8))) {
      for (Observation each : observations) {
        lines.write(Records.write(each) + "\n");
      }
      lines.flush();
      out.getFD().sync();
    }
  }

  private static long endOfLastLine(RandomAccessFile file) throws IOException {
    long end = file.length();
    for (; end > 0; end--) {
      file.seek(end - 1);
      if (file.read() == '\n') {
        break;
      }
    }
    return end;
  }
}
