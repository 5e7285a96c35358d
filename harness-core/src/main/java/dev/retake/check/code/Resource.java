package dev.retake.check.code;

/** What a code check limits besides time, with each limit's key and range. */
enum Resource {
  MEMORY("memoryMb", 64, Integer.MAX_VALUE),
  PROCESSES("processes", 32, Integer.MAX_VALUE),
  DISK("diskMb", 1, Integer.MAX_VALUE),
  OUTPUT("outputMb", 1, 256);

  final String key;
  private final int least;
  private final int most;

  Resource(String key, int least, int most) {
    this.key = key;
    this.least = least;
    this.most = most;
  }

  int checked(int limit) {
    if (limit < least || limit > most) {
      String range = limit < least ? "at least " + least : "at most " + most;
      throw new IllegalArgumentException(key + " must be " + range + ", but was " + limit);
    }
    return limit;
  }
}
