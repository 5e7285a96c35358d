package dev.retake.temporal;

/** How a job ended, and what it added to its trials. */
record JobResult(JobId jobId, Work work, Ending ending, String reason) {
  enum Ending {
    /** Each trial finished or met an error. */
    PLAYED,
    /** The allowance ran out, the worker left or the run stopped. */
    PAUSED,
    /** The worker fell silent in mid-step. The work is that of its last heartbeat. */
    LOST,
    /** The worker was never heard from, so it made no call. */
    NEVER_BEGUN,
    /** An error that every other trial would meet too. */
    FATAL,
    /** The worker has other settings or tasks. */
    REFUSED
  }
}
