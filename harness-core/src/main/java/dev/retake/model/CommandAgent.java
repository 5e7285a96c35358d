package dev.retake.model;

import static java.util.Objects.requireNonNullElse;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.agent.Request;
import dev.retake.agent.Step;
import dev.retake.input.Json;
import dev.retake.input.Secrets;
import dev.retake.input.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Runs a program for each request: JSON on its standard input, the answer on its output. */
final class CommandAgent implements Agent, Described {
  private static final int TEMPORARY_FAILURE = 75; // EX_TEMPFAIL of sysexits.h
  // Death by SIGHUP, SIGINT or SIGTERM comes from outside, and is not the command's fault.
  private static final Set<Integer> SIGNALLED = Set.of(129, 130, 143);
  private static final Set<Integer> NOT_RUNNABLE = Set.of(126, 127);

  // How the usual runtimes and SDKs word an uncaught outage.
  private static final Pattern OUTAGE =
      Pattern.compile(
          String.join(
              "|",
              "connection (refused|reset|aborted)",
              "\\bE(CONNREFUSED|CONNRESET|NOTFOUND|AI_AGAIN)\\b",
              "(Connect(ion)?|RateLimit|APITimeout|InternalServer)(Error|Exception)",
              "RemoteDisconnected",
              "failure in name resolution",
              "could(n't| not) (connect to|resolve)",
              "HTTP Error (429|5\\d\\d)"),
          Pattern.CASE_INSENSITIVE);

  private final List<String> words;
  private final Path folder;

  CommandAgent(List<String> words, Path folder) {
    if (words.isEmpty() || words.get(0).isBlank()) {
      throw new IllegalArgumentException("a command needs a program, as in [python3, agent.py]");
    }
    this.words = List.copyOf(words);
    this.folder = folder.toAbsolutePath();
    if (words.get(0).contains(" ") && !Files.exists(this.folder.resolve(words.get(0)))) {
      throw new IllegalArgumentException(
          "no shell reads a command, so give it as a list, as in [python3, agent.py]");
    }
  }

  @Override
  public Answer answer(Request request) throws InterruptedException {
    Map<String, Object> json = Protocol.request(request);
    trialFolder(request.step()).ifPresent(path -> json.put("folder", path));
    CommandProcess.Result result = run(Json.write(json) + "\n");
    LooseJson reply = LooseJson.parse(result.output().text());
    boolean replied =
        result.exitCode() == 0 || result.output().cut() || Protocol.reportsError(reply);
    if (replied && !result.stopped()) {
      return Protocol.answer(result.output(), request.step(), toString());
    }
    Protocol.recordUsage(reply, request.step(), toString());
    throw failure(result);
  }

  private RuntimeException failure(CommandProcess.Result result) {
    if (result.stopped()) {
      return new InfrastructureException(Kind.TRANSIENT, this + " was stopped along with the run.");
    }
    int code = result.exitCode();
    String errors = Text.tail(Secrets.redact(result.errors()).strip(), 800);
    String message = this + " exited with code " + code + (errors.isEmpty() ? "." : ": " + errors);
    if (code == TEMPORARY_FAILURE || SIGNALLED.contains(code) || OUTAGE.matcher(errors).find()) {
      return new InfrastructureException(Kind.TRANSIENT, message);
    }
    return NOT_RUNNABLE.contains(code)
        ? new InfrastructureException(Kind.FATAL, message)
        : new IllegalStateException(message);
  }

  private static Optional<String> trialFolder(Step step) {
    try {
      return Optional.of(step.folder().toAbsolutePath().toString());
    } catch (IllegalStateException outsideAnExperiment) {
      return Optional.empty();
    }
  }

  private CommandProcess.Result run(String input) throws InterruptedException {
    List<String> line = new ArrayList<>(words);
    if (line.get(0).contains("/")) {
      line.set(0, folder.resolve(line.get(0)).toString());
    }
    try {
      return CommandProcess.run(new ProcessBuilder(line).directory(folder.toFile()), input);
    } catch (IOException e) {
      throw new InfrastructureException(
          Kind.FATAL,
          "%s can't be started: %s. Name a program on the PATH, or an executable file such as ./agent.sh."
              .formatted(this, requireNonNullElse(e.getCause(), e).getMessage()));
    }
  }

  @Override
  public Description description() {
    return Description.of(Map.of("type", "command", "command", line())).asOpaque();
  }

  private String line() {
    return Secrets.redact(String.join(" ", words));
  }

  @Override
  public String toString() {
    return "`" + line() + "`";
  }
}
