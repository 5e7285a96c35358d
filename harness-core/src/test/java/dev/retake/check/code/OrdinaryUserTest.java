package dev.retake.check.code;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.retake.sandbox.Scratch;
import dev.retake.testing.Needs;
import dev.retake.testing.Sandboxes;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Bubblewrap is set up differently for root, so a run as root repeats its tests as nobody. */
class OrdinaryUserTest {
  @Test
  void theLimitsHoldForAnOrdinaryUser() throws Exception {
    Sandboxes.bubblewrap();
    assumeTrue(
        System.getProperty("user.name").equals("root"),
        "The tests already run as an ordinary user");
    Needs.that(Files.exists(Path.of("/usr/bin/python3")), "/usr/bin/python3");
    try (Scratch copy = Scratch.create()) {
      copy.path().getParent().toFile().setExecutable(true, false);
      ProcessBuilder builder =
          new ProcessBuilder(
              "setpriv",
              "--reuid=65534",
              "--regid=65534",
              "--clear-groups",
              Path.of(System.getProperty("java.home"), "bin/java").toString(),
              "-XX:TieredStopAtLevel=1",
              "-cp",
              copyClassPath(copy),
              OrdinaryUserTest.class.getName());
      builder
          .environment()
          .putAll(Map.of("PATH", "/usr/bin:/bin", "MODEL_API_KEY", "not a real key"));
      Process tests = builder.directory(copy.path().toFile()).redirectErrorStream(true).start();
      String output = new String(tests.getInputStream().readAllBytes(), UTF_8);
      assertThat(tests.waitFor()).as(output).isZero();
      assertThat(output).contains("passed processesAreLimited");
    }
  }

  /** Root's jars are in root's home folder. */
  private static String copyClassPath(Scratch copy) throws IOException {
    List<String> copies = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      String name = "entry" + copies.size();
      if (!entry.isEmpty() && Files.exists(Path.of(entry))) {
        copy.copy(Path.of(entry), name);
        for (var file : Workspace.entries(Path.of(entry)).entrySet()) {
          copy.copy(file.getValue(), name + "/" + file.getKey());
        }
        copies.add(name);
      }
    }
    return String.join(File.pathSeparator, copies);
  }

  public static void main(String[] args) throws ReflectiveOperationException {
    for (Method method : LimitsContract.class.getDeclaredMethods()) {
      if (method.isAnnotationPresent(Test.class)) {
        method.invoke(new BubblewrapLimitsTest());
        System.out.println("passed " + method.getName());
      }
    }
  }
}
