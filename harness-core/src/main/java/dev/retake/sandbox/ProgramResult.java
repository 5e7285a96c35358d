package dev.retake.sandbox;

/**
 * How a program, or one request to it, ended.
 *
 * @param status the exit status, if it ended by itself
 * @param output the end of what it printed
 */
public record ProgramResult(Ending ending, int status, String output) {
  /** Whether it ended by itself, or at which limit it was stopped. */
  public enum Ending {
    FINISHED,
    TIME,
    MEMORY,
    OUTPUT
  }
}
