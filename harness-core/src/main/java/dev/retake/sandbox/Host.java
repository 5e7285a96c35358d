package dev.retake.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The machine that Retake runs on: its programs, users and processes. */
public final class Host {
  private static final boolean ROOT =
      Pattern.compile("(?m)^Uid:\\s+0\\s").matcher(proc("self/status")).find();
  private static final long USERS = mappedUsers();

  private Host() {}

  /** Every program of this name on the PATH, in order; or the one that it is the path of. */
  public static List<Path> programs(String name) {
    List<Path> found = new ArrayList<>();
    boolean isPath = name.contains("/") || name.contains(File.separator);
    String folders = isPath ? "" : requireNonNullElse(System.getenv("PATH"), "");
    for (String folder : folders.split(File.pathSeparator, -1)) {
      for (String suffix : List.of("", ".exe")) {
        File file = folder.isEmpty() ? new File(name + suffix) : new File(folder, name + suffix);
        if ((isPath || !folder.isEmpty()) && file.isFile() && file.canExecute()) {
          found.add(file.toPath().toAbsolutePath());
        }
      }
    }
    return found;
  }

  /** Runs a trusted program, unconfined. If it can't be run, the status is not 0. */
  public static ProgramResult ask(String... command) {
    // Cleaning up after an interrupt needs this too.
    boolean interrupted = Thread.interrupted();
    try {
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      process.getOutputStream().close();
      CompletableFuture.delayedExecutor(2, TimeUnit.MINUTES).execute(process::destroyForcibly);
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      return new ProgramResult(ProgramResult.Ending.FINISHED, process.waitFor(), output);
    } catch (IOException | InterruptedException e) {
      interrupted |= e instanceof InterruptedException;
      return new ProgramResult(ProgramResult.Ending.FINISHED, -1, e.toString());
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** The path without links. */
  public static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static boolean isRoot() {
    return ROOT;
  }

  /** A random id from far above those that accounts get. */
  static long unusedUser() {
    return ThreadLocalRandom.current().nextLong(USERS / 2, USERS - 2);
  }

  private static long mappedUsers() {
    Matcher range =
        Pattern.compile("(?m)^\\s*[01]\\s+\\d+\\s+(\\d{5,})").matcher(proc("self/uid_map"));
    return range.find() ? Math.min(Long.parseLong(range.group(1)), Integer.MAX_VALUE) : 65536;
  }

  /** A process, then all that descend from it. */
  static List<ProcessHandle> family(ProcessHandle process) {
    return Stream.concat(Stream.of(process), process.descendants()).toList();
  }

  /** A file under /proc; empty if its process has gone, or this is not Linux. */
  static String proc(String name) {
    try {
      return Files.readString(Path.of("/proc", name), ISO_8859_1);
    } catch (IOException | InvalidPathException e) {
      return "";
    }
  }
}
