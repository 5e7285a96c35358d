package dev.retake.check.code;

import static java.util.Objects.requireNonNull;

import dev.retake.check.code.guest.Cases;
import dev.retake.check.code.guest.CompileServer;
import dev.retake.check.code.guest.Expect;
import dev.retake.check.code.guest.TestRunner;
import dev.retake.check.code.guest.Wire;
import dev.retake.sandbox.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The programs that run inside a sandbox, copied out of whichever jar or folder holds Retake. */
final class Guests {
  private static final List<Class<?>> CLASSES =
      List.of(Wire.class, CompileServer.class, TestRunner.class, Cases.class, Expect.class);
  private static final List<String> SCRIPTS =
      List.of("main", "program", "report", "script", "server", "tests", "unittest", "pytest");

  private static @Nullable Scratch folder;

  private Guests() {}

  /** A class path entry, which also holds the Python scripts. It lasts as long as the JVM. */
  static synchronized Path folder() {
    if (folder == null) {
      Scratch made = Scratch.create();
      try {
        for (Class<?> host : CLASSES) {
          for (Class<?> member : host.getNestMembers()) {
            String name = member.getName().replace('.', '/') + ".class";
            made.write(name, resource("/" + name));
          }
        }
        for (String script : SCRIPTS) {
          String name = "retake_" + script + ".py";
          made.write(name, resource(name));
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      folder = made;
    }
    return folder.path();
  }

  static byte[] resource(String name) {
    try (InputStream in = Guests.class.getResourceAsStream(name)) {
      return requireNonNull(in, name).readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
