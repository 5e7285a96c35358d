package dev.retake.check.code.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;

/** Reads requests and prints events. */
public final class Wire {
  static final DataInputStream IN =
      new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));

  private static final int MARKER_LENGTH = 36;
  private static final FileOutputStream OUT = new FileOutputStream(FileDescriptor.out);
  private static String marker = "";

  private Wire() {}

  /** Waits for a request; false if none will come. */
  static boolean next() throws IOException {
    marker = new String(IN.readNBytes(MARKER_LENGTH), UTF_8);
    return marker.length() == MARKER_LENGTH;
  }

  static byte[] bytes() throws IOException {
    return IN.readNBytes(IN.readInt());
  }

  static String text() throws IOException {
    return new String(bytes(), UTF_8);
  }

  // Plain concatenation would cost each fresh JVM several milliseconds to link.
  static void send(String kind, String text) {
    print(marker.concat(kind).concat(text.replace("\r", "").replace('\n', ' ')));
  }

  static void done() {
    print("\n\u0004done 0");
  }

  private static void print(String line) {
    try {
      OUT.write(line.concat("\n").getBytes(UTF_8));
    } catch (IOException e) {
      Runtime.getRuntime().halt(1);
    }
  }
}
