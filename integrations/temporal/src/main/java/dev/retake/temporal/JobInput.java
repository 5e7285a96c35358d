package dev.retake.temporal;

/**
 * What a worker is sent. It reads the task itself from its own files.
 *
 * @param soFar what earlier jobs and runs did on these trials
 * @param firstRounds those of other arms that these trials may share
 */
record JobInput(
    JobId jobId, String fingerprint, Work soFar, Parcel firstRounds, Allowance allowance) {}
