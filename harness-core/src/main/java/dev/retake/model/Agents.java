package dev.retake.model;

import dev.retake.agent.Agent;
import dev.retake.agent.Replay;
import dev.retake.input.Fields;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes agents that are commands or services, and reads an agent's section of a file. */
public final class Agents {
  private static final List<String> KINDS = List.of("model", "command", "http", "replay");

  private Agents() {}

  /**
   * Reads a section that has exactly one of {@code model}, {@code command}, {@code http} and {@code
   * replay}, and may have {@code recording}.
   *
   * @param otherKeys keys of the section that the caller reads itself
   */
  public static Agent from(Fields section, String... otherKeys) {
    section.allow(
        Stream.of(KINDS, List.of("recording"), List.of(otherKeys))
            .flatMap(List::stream)
            .toArray(String[]::new));
    List<String> given = KINDS.stream().filter(section::has).toList();
    if (given.size() != 1) {
      throw section.error(
          "an agent needs exactly one of model, command, http and replay, but has %s."
              .formatted(given.isEmpty() ? "none" : String.join(" and ", given)));
    }
    if (section.has("replay") && section.has("recording")) {
      throw section.error(
          "recording", "\"replay\" makes no calls to record. Remove \"recording\".");
    }
    Agent agent =
        switch (given.get(0)) {
          case "model" -> Model.from(section.section("model", "name"));
          case "http" -> new HttpAgent(section.section("http", "url"));
          case "replay" -> Replay.read(section.existing("replay"));
          default ->
              section.valid(
                  "command", () -> new CommandAgent(section.texts("command"), section.folder()));
        };
    return section.has("recording") ? Recording.from(section, agent) : agent;
  }

  /** Runs a program in the working directory for each request. */
  public static Agent command(String... words) {
    return new CommandAgent(List.of(words), Path.of(""));
  }

  /** Commands are killed when the JVM shuts down, unless a shutdown hook waits for them itself. */
  public static void letCommandsFinish(boolean waitedFor) {
    CommandProcess.waitedForAtExit(waitedFor);
  }

  /** Posts each request to a service. For a key or headers, use {@link #from}. */
  public static Agent http(String url) {
    return new HttpAgent(Fields.of(Map.of("url", url), "Agents.http"));
  }
}
