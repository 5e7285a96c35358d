package dev.retake.evolve.internal.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.retake.evolve.internal.store.Disk;
import dev.retake.evolve.internal.store.Records;
import dev.retake.input.BadInputException;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;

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

  /** The key of this ledger's request digests; a throwaway one while the ledger is empty. */
  public RequestKey key() {
    return RequestKey.read(keyFile).orElseGet(RequestKey::fresh);
  }

  /** Enters the observations that are made with the ledger's key, and returns their number. */
  public int append(Function<RequestKey, List<Observation>> sealed) {
    synchronized (TURN) {
      try (var lock = new RandomAccessFile(file.resolveSibling("ledger.lock").toFile(), "rw")) {
        lock.getChannel().lock();
        Optional<RequestKey> key = RequestKey.read(keyFile);
        List<Observation> observations = sealed.apply(key.isPresent() ? key.get() : firstKey());
        write(observations);
        return observations.size();
      } catch (IOException e) {
        throw Disk.unwritable(file, e);
      }
    }
  }

  /** Streams the observations, oldest first, and returns their number. */
  public int forEach(Consumer<Observation> action) {
    return forEachLine(
        (line, number) -> action.accept(Records.read(line, Observation.class, file, number)));
  }

  /** Counts the rows, damaged or not. */
  public int size() {
    return forEachLine((line, number) -> {});
  }

  /** Reads every line and returns their number. Damage, or a lost key, is bad input. */
  public int verify() {
    requireKeyUnlessEmpty();
    return forEach(observation -> {});
  }

  /** Those that aren't in the ledger yet. */
  public List<Observation> unseen(List<Observation> offered) {
    Map<String, Observation> byId = new LinkedHashMap<>();
    offered.forEach(each -> byId.put(each.id(), each));
    if (!byId.isEmpty()) {
      forEach(stored -> byId.remove(stored.id()));
    }
    return List.copyOf(byId.values());
  }

  /** A last line without its end is left out if it is torn, or is still being written. */
  private int forEachLine(ObjIntConsumer<String> action) {
    if (!Files.exists(file)) {
      return 0;
    }
    try (InputStream in = Files.newInputStream(file)) {
      int number = 1;
      int rows = 0;
      var line = new ByteArrayOutputStream();
      byte[] chunk = new byte[1 << 16];
      for (int length; (length = in.read(chunk)) > 0; ) {
        int start = 0;
        for (int end = 0; end < length; end++) {
          if (endsLine(chunk[end])) {
            line.write(chunk, start, end - start);
            rows += offer(line.toString(UTF_8), number, action);
            number += chunk[end] == '\n' ? 1 : 0;
            line.reset();
            start = end + 1;
          }
        }
        line.write(chunk, start, length - start);
      }
      String last = line.toString(UTF_8);
      return rows + (isWhole(last) ? offer(last, number, action) : 0);
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  private static boolean endsLine(int character) {
    return character == '\n' || character == '\r';
  }

  /** Returns the rows that the line holds: one, unless it is blank. */
  private static int offer(String line, int number, ObjIntConsumer<String> action) {
    if (line.isBlank()) {
      return 0;
    }
    action.accept(line, number);
    return 1;
  }

  private boolean isWhole(String line) {
    try {
      Records.read(line, Observation.class, file, 0);
      return true;
    } catch (BadInputException torn) {
      return false;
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
    endOrDropLastLine();
    try (var out = new FileOutputStream(file.toFile(), true);
        var lines = new BufferedWriter(new OutputStreamWriter(out, UTF_8))) {
      for (Observation each : observations) {
        lines.write(Records.write(each) + "\n");
      }
      lines.flush();
      out.getFD().sync();
    }
  }

  private void endOrDropLastLine() throws IOException {
    try (var out = new RandomAccessFile(file.toFile(), "rw")) {
      long start = endOfLastLine(out);
      byte[] last = new byte[Math.toIntExact(out.length() - start)];
      out.seek(start);
      out.readFully(last);
      if (isWhole(new String(last, UTF_8))) {
        out.write('\n');
      } else {
        out.setLength(start);
      }
    }
  }

  private static long endOfLastLine(RandomAccessFile file) throws IOException {
    long end = file.length();
    for (; end > 0; end--) {
      file.seek(end - 1);
      if (endsLine(file.read())) {
        break;
      }
    }
    return end;
  }
}
