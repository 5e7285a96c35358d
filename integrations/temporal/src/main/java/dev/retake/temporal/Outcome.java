package dev.retake.temporal;

/** How a job ended, and what it added to its trials. */
record Outcome(Ticket ticket, Work work, Ending ending, String reason) {
  enum Ending {
    /** Each trial finished or met an error. */
    PLAYED,
    /** The allowance ran out, the worker left or the run stopped. */
    PAUSED,
    /** The worker fell silent. The work is that of its last heartbeat. */
    LOST,
    /** An error that every other trial would meet too. */
    FATAL,
    /** The worker has other settings or tasks. */
    REFUSED
  }
}
