package dev.retake.evolve.internal.ledger;

import java.util.HexFormat;
import org.apache.lucene.util.ArrayUtil;

/** The id, task and time of each row of the ledger, in 24 bytes a row. */
final class LedgerRows {
  private long[] ids = new long[0];
  private long[] tasks = new long[0];
  private long[] times = new long[0];
  private int size;

  /** Returns the row's position. */
  int add(Observation observation) {
    ids = ArrayUtil.grow(ids, size + 1);
    tasks = ArrayUtil.grow(tasks, size + 1);
    times = ArrayUtil.grow(times, size + 1);
    times[size] = observation.at();
    ids[size] = bits(observation.id());
    tasks[size] = bits(observation.request());
    return size++;
  }

  static long bits(String hex) {
    return HexFormat.fromHexDigitsToLong(hex, 0, 16);
  }

  String id(int row) {
    return HexFormat.of().toHexDigits(ids[row]);
  }

  long task(int row) {
    return tasks[row];
  }

  long time(int row) {
    return times[row];
  }

  int size() {
    return size;
  }
}
