package dev.retake.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.Locale;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** A source's text, which fails as soon as one row or the whole grows past its limit. */
final class BoundedReader extends Reader {
  static final long LARGEST_FILE = 4L << 30;
  static final int LONGEST_ROW = 16_000_000;
  // Parsers read ahead, and a row within the limit must not be refused for that.
  private static final int READ_AHEAD = 1 << 17;

  private final Reader text;
  private final int longestRow;
  private long total;
  private long rowStart;

  BoundedReader(InputStream bytes, int longestRow) {
    this.text = new UnicodeReader(bytes);
    this.longestRow = longestRow;
  }

  static Unreadable tooLarge() {
    return new Unreadable("the file is past the limit of 4 GiB. Split it into a folder of files.");
  }

  void startRow() {
    rowStart = total;
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    int count = text.read(into, offset, length);
    total += Math.max(count, 0);
    if (total > LARGEST_FILE) {
      throw tooLarge();
    }
    if (total - rowStart > longestRow + READ_AHEAD) {
      throw new Unreadable(
          String.format(
              Locale.ROOT,
              "this row is past the limit of %,d characters. Look for an unclosed quote, or"
                  + " shorten it.",
              longestRow));
    }
    return count;
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
