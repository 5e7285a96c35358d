package dev.retake.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.InfrastructureException;
import dev.retake.testing.Sandboxes;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

class SandboxTest {
  private static final Quota QUOTA = new Quota(10, 64, 32, 1, 1);

  @Test
  void aProgramThatNeverStartsIsAnErrorAndNoVerdict() {
    try (Job job = Sandboxes.bubblewrap().start(Launch.of(List.of("no-such-program"), QUOTA))) {
      assertThatThrownBy(() -> job.request(new byte[0], Duration.ofSeconds(1), event -> {}))
          .isInstanceOfSatisfying(
              InfrastructureException.class,
              e -> assertThat(e.kind()).isEqualTo(InfrastructureException.Kind.TRANSIENT))
          .hasMessageContaining("no-such-program");
    }
  }

  @Test
  void withNothingInstalledTheDefaultRefusesAndSaysWhatToInstall() throws Exception {
    ProcessBuilder builder = jvm();
    builder.environment().put("PATH", "");
    assertThat(new String(builder.start().getInputStream().readAllBytes(), UTF_8))
        .contains(
            "bwrap is not on the PATH; docker is not on the PATH; podman is not on the PATH",
            "apt-get install bubblewrap");
  }

  @Test
  void aSandboxDiesWithAKilledJvm() throws Exception {
    Sandboxes.bubblewrap();
    Process jvm = jvm().start();
    try {
      assertThat(jvm.inputReader().readLine()).isEqualTo("running");
      List<ProcessHandle> sandbox = jvm.descendants().toList();
      assertThat(sandbox).isNotEmpty();
      jvm.destroyForcibly();
      // A process that has ended has no command, even before it is reaped.
      BooleanSupplier gone =
          () -> sandbox.stream().allMatch(each -> each.info().command().isEmpty());
      for (int tries = 0; tries < 200 && !gone.getAsBoolean(); tries++) {
        Thread.sleep(50);
      }
      assertThat(gone.getAsBoolean()).isTrue();
    } finally {
      jvm.destroyForcibly();
    }
  }

  private static ProcessBuilder jvm() {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return new ProcessBuilder(
            java, "-cp", System.getProperty("java.class.path"), SandboxTest.class.getName())
        .redirectErrorStream(true);
  }

  public static void main(String[] args) throws InterruptedException {
    String script = "m=$(head -c 36); echo ${m}started; echo ${m}running; sleep 60";
    try (Job job = Sandbox.available().start(Launch.of(List.of("sh", "-c", script), QUOTA))) {
      job.request(new byte[0], Duration.ofSeconds(60), System.out::println);
    }
  }
}
