package dev.retake.cli;

/** The exit codes, which are a public contract. */
final class Exit {
  static final int DONE = 0;
  static final int MISSED = 1;
  static final int BAD_INPUT = 2;
  static final int INCOMPLETE = 3;

  private Exit() {}
}
