package dev.retake.journal;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A file that only grows, by whole JSON lines, each handed to the system before append returns. */
final class LineFile implements Closeable {
  private static final long SYNC_NANOS = TimeUnit.SECONDS.toNanos(1);

  private final Path path;
  // Not a channel, which an interrupted thread would close for every other.
  private final FileOutputStream out;
  private long syncedNanos = System.nanoTime();
  private long written;
  private @Nullable UncheckedIOException broken;

  LineFile(Path path) throws IOException {
    this.path = path;
    out = new FileOutputStream(path.toFile(), true);
  }

  static byte[] encode(Collection<?> lines) {
    var bytes = new ByteArrayOutputStream(1024);
    try {
      for (Object line : lines) {
        RunFiles.JSON.writeValue(bytes, line);
        bytes.write('\n');
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Cuts off a torn last line, or ends a whole one, so that the next begins on its own. */
  static void mend(Path path, boolean torn) throws IOException {
    try (var file = new RandomAccessFile(path.toFile(), "rw")) {
      long end = file.length();
      if (torn) {
        long start = end - 1;
        while (start > 0 && byteBefore(file, start) != '\n') {
          start--;
        }
        file.setLength(start);
      } else if (end > 0 && byteBefore(file, end) != '\n') {
        file.write('\n');
      }
    }
  }

  private static int byteBefore(RandomAccessFile file, long position) throws IOException {
    file.seek(position - 1);
    return file.read();
  }

  synchronized void append(byte[] lines) {
    // After a failed write, more lines would bury a torn one in the middle of the file.
    if (broken != null) {
      throw broken;
    }
    try {
      out.write(lines);
      written += lines.length;
      if (System.nanoTime() - syncedNanos > SYNC_NANOS) {
        out.getFD().sync();
        syncedNanos = System.nanoTime();
      }
    } catch (IOException e) {
      broken =
          new UncheckedIOException(
              path
                  + " can't be written: "
                  + e.getMessage()
                  + ". Make room, then run again to resume.",
              e);
      throw broken;
    }
  }

  synchronized long written() {
    return written;
  }

  @Override
  public synchronized void close() throws IOException {
    try (out) {
      if (broken == null && written > 0) {
        out.getFD().sync();
      }
    }
  }
}
