package dev.retake.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * A recording on disk. Each reply is appended as it arrives, so a crash loses none; the lines are
 * put in order when the JVM exits, so that a commit shows only real changes.
 */
final class RecordingFile {
  // An agent, reflector and judge, or several tests, may record to one file.
  private static final Map<Path, RecordingFile> WRITTEN = new ConcurrentHashMap<>();

  static {
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> WRITTEN.values().forEach(RecordingFile::sort)));
  }

  private final Path path;
  private final Map<List<Object>, List<RecordedReply>> slots = new HashMap<>();
  private int tornBytes;
  private boolean lineOpen;
  private boolean writeFailed;

  private RecordingFile(Path path) {
    this.path = path;
  }

  static RecordingFile open(Path path, boolean toWrite) {
    if (!toWrite && !Files.exists(path)) {
      throw new BadInputException(
          path + ": there is no such recording. Run once with RETAKE_RECORD=true to make it.");
    }
    RecordingFile file =
        toWrite
            ? WRITTEN.computeIfAbsent(
                path.toAbsolutePath().normalize(), key -> new RecordingFile(path))
            : new RecordingFile(path);
    try {
      if (toWrite) {
        // Finds an unwritable file before any reply is paid for.
        Files.createDirectories(requireNonNull(path.toAbsolutePath().getParent()));
        new FileOutputStream(path.toFile(), true).close();
      }
      file.load();
    } catch (IOException e) {
      throw new BadInputException(path + ": the recording can't be opened: " + e.getMessage(), e);
    }
    return file;
  }

  /** Returns the file's size. */
  private synchronized long load() throws IOException {
    byte[] bytes = Files.readAllBytes(path);
    String[] lines = new String(bytes, UTF_8).replaceFirst("^\uFEFF", "").split("\r\n|[\r\n]", -1);
    String last = lines[lines.length - 1];
    boolean torn = isTorn(last);
    lineOpen = !torn;
    tornBytes = 0;
    while (torn
        && tornBytes < bytes.length
        && "\r\n".indexOf(bytes[bytes.length - 1 - tornBytes]) < 0) {
      tornBytes++;
    }
    slots.clear();
    for (int i = 0; i < lines.length - (torn ? 1 : 0); i++) {
      if (!lines[i].isBlank()) {
        index(read(lines[i], path + ":" + (i + 1)));
      }
    }
    return bytes.length;
  }

  /** Whether this is the start of one line and no more, which is all that may be thrown away. */
  private static boolean isTorn(String last) {
    return RecordedReply.LINE_START.startsWith(last)
        || (last.lastIndexOf(RecordedReply.LINE_START) == 0 && !Node.parse(last).present());
  }

  private static RecordedReply read(String line, String where) {
    Node json = Node.parse(line);
    if (!json.present()) {
      throw new BadInputException(
          where
              + ": a recording has one JSON object on each line, in UTF-8. Restore the file, or"
              + " record it again.");
    }
    return RecordedReply.from(Fields.of(json.map(), where));
  }

  private void index(RecordedReply reply) {
    List<RecordedReply> slot =
        slots.computeIfAbsent(reply.question().slot(), key -> new ArrayList<>());
    slot.removeIf(earlier -> earlier.question().equals(reply.question()));
    slot.add(reply);
  }

  synchronized Optional<RecordedReply> find(Question question) {
    return inSlot(question).filter(reply -> reply.question().equals(question)).findFirst();
  }

  /** A shared first round bears the name of whichever arm came first when it was recorded. */
  synchronized Optional<RecordedReply> findSharedFirstRound(Question question) {
    List<RecordedReply> found =
        inSlot(question).filter(reply -> reply.question().asksTheSameAs(question)).toList();
    return question.round() == 1 && found.size() == 1
        ? Optional.of(found.get(0))
        : Optional.empty();
  }

  synchronized List<Question> near(Question question) {
    return inSlot(question).map(RecordedReply::question).toList();
  }

  private Stream<RecordedReply> inSlot(Question question) {
    return slots.getOrDefault(question.slot(), List.of()).stream();
  }

  synchronized void add(RecordedReply reply) {
    // Streams, unlike channels, still write when the thread has been interrupted.
    try (OutputStream end = new FileOutputStream(path.toFile(), true)) {
      if (writeFailed) {
        load();
      }
      cutTornLine();
      end.write(((lineOpen ? "\n" : "") + reply.line()).getBytes(UTF_8));
      lineOpen = false;
      writeFailed = false;
      index(reply);
    } catch (IOException e) {
      writeFailed = true;
      throw new InfrastructureException(
          Kind.FATAL, path + ": the recording can't be written: " + e.getMessage());
    }
  }

  private void cutTornLine() throws IOException {
    if (tornBytes > 0) {
      try (var file = new RandomAccessFile(path.toFile(), "rw")) {
        file.setLength(file.length() - tornBytes);
      }
      tornBytes = 0;
    }
  }

  synchronized void sort() {
    try {
      long size = load();
      String sorted =
          slots.values().stream()
              .flatMap(List::stream)
              .sorted(Comparator.comparing(RecordedReply::question, Question.ORDER))
              .map(RecordedReply::line)
              .collect(joining());
      Path real = path.toRealPath();
      Path next = real.resolveSibling(name() + "." + ProcessHandle.current().pid() + ".tmp");
      try {
        Files.writeString(next, sorted, StandardOpenOption.CREATE, StandardOpenOption.SYNC);
        // If another process has added to the file meanwhile, it will sort it.
        if (Files.size(real) == size) {
          Files.move(next, real, StandardCopyOption.ATOMIC_MOVE);
          load();
        }
      } finally {
        Files.deleteIfExists(next);
      }
    } catch (IOException | BadInputException e) {
      // The file is gone or can't be replaced. Unsorted, it replays just the same.
    }
  }

  String name() {
    return String.valueOf(path.getFileName());
  }

  @Override
  public String toString() {
    return path.toString();
  }
}
