package dev.retake.check.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.check.Attempt;
import dev.retake.check.Check;
import dev.retake.input.BadInputException;
import dev.retake.sandbox.Host;
import dev.retake.sandbox.ProgramResult;
import dev.retake.sandbox.Sandbox;
import dev.retake.sandbox.Scratch;
import dev.retake.task.Task;
import dev.retake.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** On real Podman, with an image of a few links that borrows this machine's programs. */
class PodmanLimitsTest extends LimitsContract {
  private static final String IMAGE = "localhost/retake-test:" + UUID.randomUUID();

  private static Sandbox sandbox;

  @BeforeAll
  static void importImage() throws IOException {
    Needs.program("podman");
    Needs.program("runc");
    // Never closed here: warm containers need the script until the JVM exits.
    Path folder = Scratch.create().path();
    Path engine =
        Files.writeString(
            folder.resolve("podman"), "#!/bin/sh\nexec podman --runtime runc \"$@\"\n");
    engine.toFile().setExecutable(true);
    String script =
        """
        set -e; cd "$0"; umask 022; mkdir -p root/etc root/usr root/opt
        for link in bin lib lib64; do ln -s usr/$link root/$link; done
        mkdir root/sbin; ln -s "$2/bin/java" root/sbin/java
        tar -C root -c . | podman import --change 'ENV PATH=/sbin:/usr/bin' - "$1"
        ./podman run --rm --network none --ulimit nofile=1024 --ulimit nproc=1024 -v /usr:/usr:ro "$1" true
        """;
    ProgramResult imported =
        Host.ask("sh", "-c", script, folder.toString(), IMAGE, System.getProperty("java.home"));
    Needs.that(imported.status() == 0, "a working podman. " + imported.output());
    sandbox = Sandbox.container(IMAGE).withEngine(engine.toString()).withVisible(Path.of("/usr"));
    for (Path jdk : Jdk.FOLDERS) {
      sandbox = sandbox.withVisible(jdk);
    }
  }

  @AfterAll
  static void removeImage() {
    Host.ask("podman", "rmi", "--force", IMAGE);
  }

  @Override
  Sandbox sandbox() {
    return sandbox;
  }

  @Test
  void aMissingImageIsRefusedAndNotPulled() {
    Check check =
        CodeChecks.javaTests()
            .withSandbox(Sandbox.container("localhost/retake-absent").withEngine("podman"));
    assertThatThrownBy(() -> check.validate(Task.of("a", "b").with("test", "assert true;")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("Run \"podman pull localhost/retake-absent\"");
  }

  @Test
  void pytestRunsInAContainer() throws Exception {
    Needs.that(Host.ask("/usr/bin/python3", "-c", "import pytest").status() == 0, "python3-pytest");
    Task task = Task.of("a", "b").with("test", "def test_one(): assert one() == 1");
    assertThat(
            CodeChecks.pytest()
                .withSandbox(sandbox)
                .check(Attempt.of(task, "def one(): return 2"))
                .feedback())
        .startsWith("Failed case test_one: assert 2 == 1");
  }
}
