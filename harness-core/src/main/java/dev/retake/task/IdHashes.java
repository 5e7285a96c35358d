package dev.retake.task;

import java.util.Arrays;

/** Remembers ids by a 64-bit hash each, which a million tasks fit into 16 MB. */
final class IdHashes {
  private long[] slots = new long[256];
  private int size;

  /** False if this id, or very rarely another with its hash, was added before. */
  boolean add(String id) {
    if (size > slots.length / 4 * 3) {
      long[] old = slots;
      slots = new long[old.length * 2];
      Arrays.stream(old).filter(hash -> hash != 0).forEach(this::insert);
    }
    size++;
    return insert(hash(id, 0) | Long.MIN_VALUE);
  }

  private boolean insert(long hash) {
    int mask = slots.length - 1;
    int slot = (int) hash & mask;
    while (slots[slot] != 0 && slots[slot] != hash) {
      slot = (slot + 1) & mask;
    }
    boolean fresh = slots[slot] == 0;
    slots[slot] = hash;
    return fresh;
  }

  /** Seeded samples depend on this function, so it must never change. */
  static long hash(String id, long seed) {
    long hash = mix(seed);
    for (int i = 0; i < id.length(); i++) {
      hash = mix(hash ^ id.charAt(i));
    }
    return hash;
  }

  /** The SplitMix64 step. */
  private static long mix(long value) {
    long z = value + 0x9e3779b97f4a7c15L;
    z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }
}
