package dev.retake.manual;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.cli.Retake;
import dev.retake.temporal.RetakeTemporal;
import dev.retake.testing.Needs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/** A real shell in a project, with Retake's programs where the manual expects them. */
final class Shell implements AutoCloseable {
  private static final int PATIENCE_MINUTES = 3;

  private record Started(Process process, Path log) {}

  private final Path sh = Needs.program("sh");
  private final Project project;
  private final List<Started> started = new ArrayList<>();

  Shell(Project project) throws IOException {
    this.project = project;
    writeJar("tools/retake.jar", Retake.class);
    writeJar("harness-cli/target/retake.jar", Retake.class);
    writeJar("retake-temporal.jar", RetakeTemporal.class);
    Files.copy(
        Needs.projectRoot().resolve("bin/retake"),
        Files.createDirectory(project.path("bin")).resolve("retake"),
        StandardCopyOption.COPY_ATTRIBUTES);
    // The launcher's first start is slow, so only a page that puts it on the PATH gets it.
    project
        .write("tools/retake", "#!/bin/sh\nexec java -jar \"$0.jar\" \"$@\"\n")
        .toFile()
        .setExecutable(true);
  }

  /** The packaged jars don't exist under {@code mvn test}, so this one points at the classes. */
  private void writeJar(String name, Class<?> main) throws IOException {
    var manifest = new Manifest();
    Attributes attributes = manifest.getMainAttributes();
    attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    attributes.put(Attributes.Name.MAIN_CLASS, main.getName());
    attributes.put(
        Attributes.Name.CLASS_PATH,
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(entry -> Path.of(entry).toUri().toString())
            .collect(joining(" ")));
    new JarOutputStream(Files.newOutputStream(project.write(name, "")), manifest).close();
  }

  /** Fails unless every command exits with 0, and returns what they printed. */
  String run(String script) throws IOException, InterruptedException {
    Started run = start(script);
    boolean ended = run.process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES);
    String printed = Files.readString(run.log);
    assertThat(ended).as("%s%nended, after printing:%n%s", script, printed).isTrue();
    assertThat(run.process.exitValue()).as("exit code of:%n%s%n%n%s", script, printed).isZero();
    return printed;
  }

  /** Starts a command that runs until this shell is closed, and waits until it says so. */
  void serve(String command, String ready) throws IOException, InterruptedException {
    Started server = start("exec " + command);
    long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(PATIENCE_MINUTES);
    while (!Files.readString(server.log).contains(ready)) {
      boolean ended = server.process.waitFor(50, TimeUnit.MILLISECONDS);
      assertThat(ended || System.nanoTime() > deadline)
          .withFailMessage("%s never got ready:%n%s", command, Files.readString(server.log))
          .isFalse();
    }
  }

  private Started start(String script) throws IOException {
    Path log = project.write("logs/" + started.size(), "");
    var process =
        new ProcessBuilder(sh.toString(), "-ec", script)
            .directory(project.path("").toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    String jdk = System.getProperty("java.home");
    process.environment().remove("TEMPORAL_API_KEY");
    process.environment().put("JAVA_HOME", jdk);
    process.environment().put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
    process
        .environment()
        .put("PATH", project.path("tools") + ":" + jdk + "/bin:" + System.getenv("PATH"));
    var run = new Started(process.start(), log);
    started.add(run);
    return run;
  }

  @Override
  public void close() {
    for (Started each : started) {
      if (each.process.isAlive()) {
        each.process.descendants().forEach(ProcessHandle::destroyForcibly);
        each.process.destroyForcibly().onExit().join();
      }
    }
  }
}
