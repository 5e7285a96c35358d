package dev.retake.sandbox;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs a program as the user, in a folder of its own. Only the watched limits hold. */
final class Unisolated implements Backend {
  private static final List<String> INHERITED = List.of("PATH", "SystemRoot", "TEMP", "TMP");

  @Override
  public String version() {
    return "none";
  }

  @Override
  public Job start(Launch launch, @Nullable Scratch given) {
    Scratch folder = given == null ? Scratch.create() : given;
    ProcessBuilder builder = new ProcessBuilder(launch.command()).directory(folder.path().toFile());
    Map<String, String> environment = builder.environment();
    environment.keySet().removeIf(name -> INHERITED.stream().noneMatch(name::equalsIgnoreCase));
    environment.putAll(Backend.environment(launch));
    environment.put("HOME", folder.path().toString());
    return new Job(
        builder,
        launch.quota(),
        new Job.Control() {
          @Override
          public boolean announcesStart() {
            return false;
          }

          @Override
          public void stop(Process process) {
            Host.family(process.toHandle()).forEach(ProcessHandle::destroyForcibly);
            if (given == null) {
              folder.close();
            }
          }
        });
  }
}
