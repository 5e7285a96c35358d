package dev.retake.sandbox;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A program to start in a sandbox.
 *
 * @param runtime folders of this machine that hold the program, shown at their own paths
 * @param files further files to read, shown at {@link Sandbox#pathOf}
 * @param image for a container, when the user has named none; empty if there is no usual one
 */
public record Launch(
    List<String> command,
    Map<String, String> environment,
    List<Path> runtime,
    List<Path> files,
    String image,
    Quota quota) {

  public static Launch of(List<String> command, Quota quota) {
    return new Launch(command, Map.of(), List.of(), List.of(), "", quota);
  }
}
