package dev.retake.sandbox;

import dev.retake.input.BadInputException;
import dev.retake.input.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Confines a program in a container of its own, through the docker or podman command. */
final class Container implements Backend {
  private final String engine;
  private final String version;
  private final String image;
  private final List<Path> visible;
  private final Set<String> present = ConcurrentHashMap.newKeySet();

  private Container(String engine, String image, List<Path> visible) {
    this.engine = engine;
    this.version = Host.ask(engine, "--version").output().strip();
    this.image = image;
    this.visible = visible;
  }

  static Optional<Backend> find(
      String named, String image, List<Path> visible, List<String> reasons) {
    for (String name : named.isEmpty() ? List.of("docker", "podman") : List.of(named)) {
      List<Path> programs = Host.programs(name);
      if (programs.isEmpty()) {
        reasons.add(name + " is not on the PATH");
        continue;
      }
      String engine = programs.get(0).toString();
      ProgramResult tried = Host.ask(engine, "version");
      if (tried.status() == 0) {
        return Optional.of(new Container(engine, image, visible));
      }
      reasons.add(name + " does not work here (" + Text.tail(tried.output().strip(), 200) + ")");
    }
    return Optional.empty();
  }

  @Override
  public String version() {
    return image.isEmpty() ? version : version + ", image " + image;
  }

  @Override
  public Job start(Launch launch, @Nullable Scratch folder) {
    String name = "retake-" + UUID.randomUUID();
    Quota quota = launch.quota();
    long user = Host.isRoot() ? Host.unusedUser() : 65534;
    List<String> line = new ArrayList<>(List.of(engine, "run", "--rm", "--interactive"));
    Collections.addAll(line, "--name=" + name, "--pull=never", "--log-driver=none");
    Collections.addAll(line, "--network=none", "--read-only", "--user=" + user + ":" + user);
    Collections.addAll(line, "--cap-drop=ALL", "--security-opt=no-new-privileges");
    Collections.addAll(line, "--entrypoint=", "--workdir=" + WORK);
    Collections.addAll(
        line, "--memory=" + quota.memoryMb() + "m", "--pids-limit=" + quota.processes());
    // Podman's defaults for these two can exceed what it is allowed to set. The real process limit
    // is the one above, since this one counts the user's processes in all containers.
    Collections.addAll(line, "--ulimit=nofile=1024", "--ulimit=nproc=4096", "--ulimit=core=0");
    if (quota.cpuSeconds() > 0) {
      line.add("--ulimit=cpu=" + quota.cpuSeconds());
    }
    for (String writable : WRITABLE) {
      line.add("--tmpfs=" + writable + ":rw,exec,mode=1777,size=" + quota.diskMb() + "m");
    }
    // Both engines would otherwise pass on the user's proxy settings, passwords included.
    for (String proxy : List.of("http_proxy", "https_proxy", "ftp_proxy", "all_proxy")) {
      Collections.addAll(
          line, "--env=" + proxy + "=", "--env=" + proxy.toUpperCase(Locale.ROOT) + "=");
    }
    Backend.environment(launch).forEach((key, value) -> line.add("--env=" + key + "=" + value));
    visible.forEach(path -> line.add(volume(path, path.toString())));
    launch.files().forEach(file -> line.add(volume(file, Backend.mountPoint(file))));
    if (folder != null) {
      line.add(volume(folder.path(), Backend.mountPoint(folder.path())));
    }
    line.add(imageFor(launch));
    line.addAll(folder == null ? launch.command() : Backend.inCopyOf(folder, launch.command()));
    return new Job(new ProcessBuilder(line), quota, new Running(name));
  }

  private static String volume(Path file, String target) {
    return "--volume=" + file + ":" + target + ":ro";
  }

  private String imageFor(Launch launch) {
    String wanted = image.isEmpty() ? launch.image() : image;
    if (wanted.isEmpty()) {
      throw new BadInputException(
          "This check runs in a container, and needs an image that holds its program. Name one,"
              + " as in \"sandbox: {image: my-image}\".");
    }
    if (!present.contains(wanted) && Host.ask(engine, "image", "inspect", wanted).status() != 0) {
      throw new BadInputException(
          "The image %s is not on this machine. Run \"%s pull %s\", or name another, as in \"sandbox: {image: my-image}\"."
              .formatted(wanted, Path.of(engine).getFileName(), wanted));
    }
    present.add(wanted);
    return wanted;
  }

  /** A container's processes are not children of the command that started it. */
  private final class Running implements Job.Control {
    private final String name;
    private Optional<ProcessHandle> first = Optional.empty();
    private boolean asked;

    Running(String name) {
      this.name = name;
    }

    @Override
    public List<ProcessHandle> processes(Process client) {
      if (!asked) {
        asked = true;
        String[] reply =
            Host.ask(engine, "inspect", "--format={{.State.Pid}} {{.Id}}", name)
                .output()
                .strip()
                .split(" ", -1);
        // The number means nothing here if the engine runs in a virtual machine.
        boolean local =
            reply.length == 2
                && reply[0].matches("\\d+")
                && Host.proc(reply[0] + "/cgroup").contains(reply[1]);
        first = local ? ProcessHandle.of(Long.parseLong(reply[0])) : Optional.empty();
      }
      return first.map(Host::family).orElse(List.of());
    }

    @Override
    public void stop(Process client) {
      if (client.isAlive()) {
        Host.ask(engine, "kill", name);
        client.toHandle().destroyForcibly();
        Host.ask(engine, "rm", "--force", name);
      }
    }
  }
}
