package dev.retake.sandbox;

/**
 * What one program may use, besides time on the clock.
 *
 * @param cpuSeconds for each process; 0 for a server, which has no limit
 * @param memoryMb for all its processes together
 * @param processes threads count too
 * @param diskMb for each of the working folder, /tmp and /dev/shm
 * @param outputMb standard output and standard error together
 */
public record Quota(int cpuSeconds, int memoryMb, int processes, int diskMb, int outputMb) {
  static long bytes(int megabytes) {
    return (long) megabytes << 20;
  }
}
