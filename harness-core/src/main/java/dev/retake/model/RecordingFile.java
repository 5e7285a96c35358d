package dev.retake.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.input.BadInputException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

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
  private RecordedReplies replies = new RecordedReplies();
  private int tornBytes;
  private boolean lineOpen;
  private boolean writeFailed;

  private RecordingFile(Path path) {
    this.path = path;
  }

  static RecordingFile toRead(Path path) {
    var file = new RecordingFile(path);
    try {
      file.load();
    } catch (IOException e) {
      throw unopenable(path, e);
    }
    return file;
  }

  static RecordingFile toWrite(Path path) {
    RecordingFile file =
        WRITTEN.computeIfAbsent(path.toAbsolutePath().normalize(), key -> new RecordingFile(path));
    try {
      // Finds an unwritable file before any reply is paid for.
      Files.createDirectories(requireNonNull(path.toAbsolutePath().getParent()));
      new FileOutputStream(path.toFile(), true).close();
      file.load();
    } catch (IOException e) {
      throw unopenable(path, e);
    }
    return file;
  }

  private static BadInputException unopenable(Path path, IOException e) {
    return new BadInputException(path + ": the recording can't be opened: " + e.getMessage(), e);
  }

  /** Returns the file's size. */
  private synchronized long load() throws IOException {
    byte[] bytes = Files.readAllBytes(path);
    String[] lines = new String(bytes, UTF_8).replaceFirst("^\uFEFF", "").split("\r\n|[\r\n]", -1);
    boolean torn = isTorn(lines[lines.length - 1]);
    lineOpen = !torn;
    tornBytes = torn ? lastLineLength(bytes) : 0;
    var loaded = new RecordedReplies();
    for (int i = 0; i < lines.length - (torn ? 1 : 0); i++) {
      if (!lines[i].isBlank()) {
        loaded.put(RecordedReply.parse(lines[i], path + ":" + (i + 1)));
      }
    }
    replies = loaded;
    return bytes.length;
  }

  /** Counted in bytes, since a crash may have cut a character in two. */
  private static int lastLineLength(byte[] bytes) {
    int start = bytes.length;
    while (start > 0 && bytes[start - 1] != '\n' && bytes[start - 1] != '\r') {
      start--;
    }
    return bytes.length - start;
  }

  /** Whether this is the start of one line and no more, which is all that may be thrown away. */
  private static boolean isTorn(String last) {
    return RecordedReply.LINE_START.startsWith(last)
        || (last.lastIndexOf(RecordedReply.LINE_START) == 0 && !LooseJson.parse(last).present());
  }

  synchronized RecordedReplies replies() {
    return replies;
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
      replies.put(reply);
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
      Path real = path.toRealPath();
      Path next = real.resolveSibling(name() + "." + ProcessHandle.current().pid() + ".tmp");
      try {
        Files.writeString(
            next, replies.sortedLines(), StandardOpenOption.CREATE, StandardOpenOption.SYNC);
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
}
