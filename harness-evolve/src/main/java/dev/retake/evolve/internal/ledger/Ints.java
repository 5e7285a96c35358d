package dev.retake.evolve.internal.ledger;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A growing list of ints, without a box for each. */
final class Ints {
  private int[] values = new int[2];
  private int size;

  /** Adds the value, unless it is already the last. */
  void add(int value) {
    if (size > 0 && values[size - 1] == value) {
      return;
    }
    if (size == values.length) {
      values = Arrays.copyOf(values, size + size / 2);
    }
    values[size++] = value;
  }

  int get(int index) {
    return values[index];
  }

  int size() {
    return size;
  }

  IntStream stream() {
    return Arrays.stream(values, 0, size);
  }
}
