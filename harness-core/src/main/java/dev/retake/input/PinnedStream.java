package dev.retake.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.CRC32C;

/** Checks each block against the checksum that the first reading left, before passing it on. */
final class PinnedStream extends InputStream {
  private static final int BLOCK = 1 << 16;

  private final InputStream bytes;
  private final List<Long> checksums;
  private final ByteBuffer block = ByteBuffer.allocate(BLOCK).limit(0);
  private int index;

  PinnedStream(InputStream bytes, List<Long> checksums) {
    this.bytes = bytes;
    this.checksums = checksums;
  }

  @Override
  public int read() throws IOException {
    return fill() ? block.get() & 0xff : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (!fill()) {
      return -1;
    }
    int count = Math.min(length, block.remaining());
    block.get(into, offset, count);
    return count;
  }

  // GZIPInputStream asks this to learn whether another member follows.
  @Override
  public int available() throws IOException {
    return fill() ? block.remaining() : 0;
  }

  private boolean fill() throws IOException {
    if (!block.hasRemaining() && (index == 0 || block.limit() == BLOCK)) {
      int length = bytes.readNBytes(block.array(), 0, BLOCK);
      CRC32C crc = new CRC32C();
      crc.update(block.array(), 0, length);
      verify(((long) length << 32) | crc.getValue());
      block.position(0).limit(length);
    }
    return block.hasRemaining();
  }

  private void verify(long checksum) throws Unreadable {
    synchronized (checksums) {
      if (index == checksums.size()) {
        checksums.add(checksum);
      }
      if (checksums.get(index) != checksum) {
        throw new Unreadable("the file changed while it was in use. Restore it, or start again.");
      }
      index++;
    }
  }

  @Override
  public void close() throws IOException {
    bytes.close();
  }
}
