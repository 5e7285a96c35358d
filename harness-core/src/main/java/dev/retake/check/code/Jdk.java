package dev.retake.check.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.retake.agent.InfrastructureException;
import dev.retake.check.code.guest.CompileServer;
import dev.retake.check.code.guest.TestRunner;
import dev.retake.input.BadInputException;
import dev.retake.sandbox.Host;
import dev.retake.sandbox.Launch;
import dev.retake.sandbox.ProgramResult;
import dev.retake.sandbox.Quota;
import dev.retake.sandbox.Sandbox;
import dev.retake.sandbox.WarmJobs;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A JDK in a sandbox: a warm compiler that all answers share, and a fresh JVM for each. */
record Jdk(Sandbox sandbox, List<Path> classPath) {
  private static final Duration COMPILE_TIME = Duration.ofSeconds(60);

  private static final String IMAGE = "eclipse-temurin:17-jdk";
  private static final Pattern SYNTAX =
      Pattern.compile("compiler\\.err\\.(expected\\d?$|illegal\\.start|premature\\.eof|unclosed)");
  private static final Quota COMPILER = new Quota(0, 1024, 128, 1, 64);

  /** What a JVM needs besides its heap. */
  private static final int RUNTIME_MB = 256;

  private static final Path HOME = Host.real(Path.of(System.getProperty("java.home")));
  static final List<Path> FOLDERS = folders();
  private static final Map<Jdk, String> VERSIONS = new ConcurrentHashMap<>();

  /** An error in a file; "-" if it is in none. */
  record CompileError(String file, int line, boolean syntax, String message) {}

  record Compiled(Map<String, byte[]> classes, List<CompileError> errors, String version) {}

  /** Compiles a trial program, the first time. */
  String version() {
    return VERSIONS.computeIfAbsent(this, Jdk::probe);
  }

  private String probe() {
    try {
      return compile(Map.of("Probe.java", "class Probe {}")).version();
    } catch (InfrastructureException | IOException e) {
      throw new BadInputException(
          "java-tests needs a JDK, 17 or newer, "
              + (sandbox.usesImage() ? "in the image" : "at " + HOME)
              + ". "
              + e.getMessage(),
          e);
    } catch (InterruptedException e) {
      throw Tester.interrupted(e);
    }
  }

  Compiled compile(Map<String, String> files) throws IOException, InterruptedException {
    ByteArrayOutputStream request = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(request);
    out.writeInt(files.size());
    for (Map.Entry<String, String> file : new TreeMap<>(files).entrySet()) {
      write(out, file.getKey().getBytes(UTF_8));
      write(out, file.getValue().getBytes(UTF_8));
    }
    List<String> events = new ArrayList<>();
    Launch compiler =
        launch(
            COMPILER,
            "-XX:+UseSerialGC",
            "-Xms128m",
            "-Xmx512m",
            "-Xss16m",
            "-XX:TieredStopAtLevel=1",
            CompileServer.class.getName());
    ProgramResult result =
        WarmJobs.serve(sandbox, compiler, request.toByteArray(), COMPILE_TIME, events::add);

    Map<String, byte[]> classes = new HashMap<>();
    List<CompileError> errors = new ArrayList<>();
    String version = "";
    for (String event : events) {
      String[] parts = event.split(" ", 5);
      switch (parts[0]) {
        case "version" -> version = parts[1];
        case "class" -> classes.put(parts[1], Base64.getDecoder().decode(parts[2]));
        case "error" ->
            errors.add(
                new CompileError(
                    parts[1],
                    Integer.parseInt(parts[2]),
                    SYNTAX.matcher(parts[3]).lookingAt(),
                    parts[4]));
        default -> {}
      }
    }
    if (result.ending() != ProgramResult.Ending.FINISHED) {
      errors.add(
          new CompileError("-", 0, false, "the code needs too much time or memory to compile"));
    } else if (errors.isEmpty() && !events.contains("compiled")) {
      throw new InfrastructureException(
          InfrastructureException.Kind.TRANSIENT, "The compiler stopped: " + result.output());
    }
    return new Compiled(classes, errors, version);
  }

  /** A JVM that will run one answer. */
  Launch runner(CodeSettings settings) {
    // Java 17 starts a third faster with G1, the only collector that can map its archived heap.
    return launch(
        settings.quota(RUNTIME_MB),
        "-XX:+UseG1GC",
        "-Xms16m",
        "-Xmx" + settings.limit(Resource.MEMORY) + "m",
        "-ea",
        "-XX:-OmitStackTraceInFastThrow",
        TestRunner.class.getName());
  }

  static byte[] runRequest(
      String proof, String mainClass, int linesBefore, Map<String, byte[]> classes)
      throws IOException {
    ByteArrayOutputStream request = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(request);
    write(out, proof.getBytes(UTF_8));
    write(out, mainClass.getBytes(UTF_8));
    out.writeInt(linesBefore);
    out.writeInt(classes.size());
    for (Map.Entry<String, byte[]> each : classes.entrySet()) {
      write(out, each.getKey().getBytes(UTF_8));
      write(out, each.getValue());
    }
    return request.toByteArray();
  }

  private static void write(DataOutputStream out, byte[] bytes) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private Launch launch(Quota quota, String... arguments) {
    List<Path> files = Stream.concat(Stream.of(Guests.folder()), classPath.stream()).toList();
    List<String> command = new ArrayList<>();
    command.add(sandbox.usesImage() ? "java" : HOME.resolve("bin/java").toString());
    Collections.addAll(command, "-XX:-UsePerfData", "-XX:ActiveProcessorCount=2");
    Collections.addAll(
        command,
        "-Dfile.encoding=UTF-8",
        "-Duser.language=en",
        "-Duser.country=US",
        "-Duser.timezone=UTC");
    Collections.addAll(command, "-cp", sandbox.searchPath(files));
    Collections.addAll(command, arguments);
    return new Launch(command, Map.of(), FOLDERS, files, IMAGE, quota);
  }

  /** The JDK, and the folder under /etc in which a Linux distribution keeps its settings. */
  private static List<Path> folders() {
    Stream<Path> settings =
        Stream.of("lib/jvm.cfg", "conf/security/java.security")
            .map(HOME::resolve)
            .filter(Files::exists)
            .map(Host::real)
            .filter(file -> file.startsWith("/etc"))
            .map(file -> Path.of("/etc").resolve(file.getName(1)));
    return Stream.concat(Stream.of(HOME), settings).distinct().toList();
  }
}
