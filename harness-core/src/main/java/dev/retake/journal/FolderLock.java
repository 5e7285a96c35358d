package dev.retake.journal;

import dev.retake.input.BadInputException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps every other run, in this process or another, out of a folder. */
public final class FolderLock implements Closeable {
  // Closing any channel on a file drops this process's lock on it, so it's never opened twice.
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path folder;
  private final FileChannel channel;

  private FolderLock(Path folder, FileChannel channel) {
    this.folder = folder;
    this.channel = channel;
  }

  /** Makes the folder if need be. That another run holds it is bad input. */
  public static FolderLock take(Path folder) throws IOException {
    Path real = Files.createDirectories(folder).toRealPath();
    if (HELD.add(real)) {
      FileChannel channel = null;
      boolean locked = false;
      try {
        channel =
            FileChannel.open(
                real.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        locked = channel.tryLock() != null;
        if (locked) {
          return new FolderLock(real, channel);
        }
        channel.close();
      } finally {
        if (!locked) {
          HELD.remove(real);
        }
      }
    }
    throw new BadInputException(
        folder + ": another run is writing to this folder. Wait for it, or use another folder.");
  }

  @Override
  public void close() throws IOException {
    channel.close();
    HELD.remove(folder);
  }
}
