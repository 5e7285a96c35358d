package dev.retake.check.code;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.retake.check.code.guest.Cases;
import dev.retake.check.code.guest.CompileServer;
import dev.retake.check.code.guest.ExitWatcher;
import dev.retake.check.code.guest.Expect;
import dev.retake.check.code.guest.TestRunner;
import dev.retake.check.code.guest.Wire;
import dev.retake.sandbox.Scratch;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/** The programs that run inside a sandbox, copied out of whichever jar or folder holds Retake. */
final class Guests {
  private static final List<Class<?>> CLASSES =
      List.of(Wire.class, CompileServer.class, TestRunner.class, Cases.class, Expect.class);
  private static final List<String> SCRIPTS =
      List.of(
          "main.py",
          "program.py",
          "report.py",
          "script.py",
          "server.py",
          "tests.py",
          "unittest.py",
          "pytest.py",
          "watch.sh",
          "exit.cjs");

  private static @Nullable Scratch folder;

  private Guests() {}

  /** A class path entry, which also holds the scripts. It lasts as long as the JVM. */
  static synchronized Path folder() {
    if (folder == null) {
      Scratch made = Scratch.create();
      try {
        copyTo(made);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      folder = made;
    }
    return folder.path();
  }

  private static void copyTo(Scratch target) throws IOException {
    for (Class<?> host : CLASSES) {
      for (Class<?> member : host.getNestMembers()) {
        target.write(fileOf(member), resource("/" + fileOf(member)));
      }
    }
    for (String script : SCRIPTS) {
      target.write("retake_" + script, text("retake_" + script).getBytes(UTF_8));
    }
    for (String program : WatchedCommand.SHIMMED.keySet()) {
      String shim = "shims/" + program + "/" + program;
      target.write(shim, text("retake_shim.sh").getBytes(UTF_8));
      target.path().resolve(shim).toFile().setExecutable(true, false);
    }
    target.write("retake_exit.jar", javaAgent(ExitWatcher.class));
  }

  private static byte[] javaAgent(Class<?> agent) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
    manifest.getMainAttributes().putValue("Premain-Class", agent.getName());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JarOutputStream jar = new JarOutputStream(bytes, manifest)) {
      jar.putNextEntry(new JarEntry(fileOf(agent)));
      jar.write(resource("/" + fileOf(agent)));
    }
    return bytes.toByteArray();
  }

  private static String fileOf(Class<?> type) {
    return type.getName().replace('.', '/') + ".class";
  }

  /** With the line endings that a shell needs, wherever Retake was built. */
  static String text(String name) throws IOException {
    return new String(resource(name), UTF_8).replace("\r\n", "\n");
  }

  private static byte[] resource(String name) throws IOException {
    try (InputStream in = Guests.class.getResourceAsStream(name)) {
      return requireNonNull(in, name).readAllBytes();
    }
  }
}
