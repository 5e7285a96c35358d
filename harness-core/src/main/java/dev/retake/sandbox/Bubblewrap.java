package dev.retake.sandbox;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Confines a program in Linux namespaces of its own, under resource limits. */
record Bubblewrap(Path program, String version, boolean sizesFolders, List<Path> visible)
    implements Backend {
  private static final String PATH = "/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin";
  private static final List<String> SYSTEM =
      List.of(
          "/usr",
          "/bin",
          "/sbin",
          "/lib",
          "/lib32",
          "/lib64",
          "/etc/alternatives",
          "/etc/ld.so.cache");

  static Optional<Backend> find(List<Path> visible, List<String> reasons) {
    Optional<Path> program = Host.programs("bwrap").stream().findFirst();
    if (program.isEmpty()) {
      reasons.add("bwrap is not on the PATH");
      return Optional.empty();
    }
    String bwrap = program.get().toString();
    var found =
        new Bubblewrap(
            program.get(),
            Host.ask(bwrap, "--version").output().strip(),
            Host.ask(bwrap, "--help").output().contains("--size"),
            visible);
    Launch probe = Launch.of(List.of("sh", "-c", "true & wait"), new Quota(10, 64, 8, 1, 1));
    ProgramResult tried = Host.ask(found.command(probe, null).toArray(String[]::new));
    if (tried.status() != 0) {
      reasons.add("bwrap does not work here (" + tried.output().strip() + ")");
      return Optional.empty();
    }
    return Optional.of(found);
  }

  @Override
  public Job start(Launch launch, @Nullable Scratch folder) {
    ProcessBuilder builder = new ProcessBuilder(command(launch, folder));
    // Cleared here, since the sandbox's first process would show what bwrap itself was given.
    builder.environment().clear();
    builder.environment().putAll(Backend.environment(launch));
    return new Job(builder, launch.quota(), new Job.Control() {});
  }

  private List<String> command(Launch launch, @Nullable Scratch folder) {
    Quota quota = launch.quota();
    List<String> line = new ArrayList<>(List.of(program.toString()));
    add(line, "--die-with-parent", "--new-session", "--unshare-pid", "--unshare-net");
    add(line, "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try", "--hostname", "localhost");
    add(line, "--setenv", "PATH", launch.environment().getOrDefault("PATH", PATH));
    add(line, "--proc", "/proc", "--dev", "/dev");
    for (String writable : WRITABLE) {
      if (sizesFolders) {
        add(line, "--size", Long.toString(Quota.bytes(quota.diskMb())));
      }
      add(line, "--perms", "1777", "--tmpfs", writable);
    }
    showRuntime(line, launch);
    for (Path file : launch.files()) {
      show(line, file, Backend.mountPoint(file));
    }
    if (folder != null) {
      show(line, folder.path(), Backend.mountPoint(folder.path()));
    }
    add(line, "--remount-ro", "/dev", "--remount-ro", "/", "--chdir", WORK, "--cap-drop", "ALL");
    if (Host.isRoot()) {
      // The process limit doesn't hold for root, and is shared by all who have one user id.
      long user = Host.unusedUser();
      add(line, "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID", "--", tool("setpriv"));
      add(line, "--reuid=" + user, "--regid=" + user, "--clear-groups", "--inh-caps=-all");
    } else {
      add(line, "--unshare-user");
    }
    // A JVM reserves far more address space than it uses, so the limit is on data.
    add(line, "--", tool("prlimit"), "--core=0", "--data=" + Quota.bytes(quota.memoryMb()));
    add(line, "--nproc=" + quota.processes(), "--fsize=" + Quota.bytes(quota.diskMb()));
    if (quota.cpuSeconds() > 0) {
      add(line, "--cpu=" + quota.cpuSeconds());
    }
    line.add("--");
    line.addAll(folder == null ? launch.command() : Backend.inCopyOf(folder, launch.command()));
    return line;
  }

  private void showRuntime(List<String> line, Launch launch) {
    for (String name : SYSTEM) {
      Path path = Path.of(name);
      if (Files.isSymbolicLink(path) && Files.isDirectory(path)) {
        add(line, "--symlink", Host.real(path).toString(), name);
      } else if (Files.exists(path)) {
        show(line, path, name);
      }
    }
    // Images often keep the project, with its task files, under /usr.
    List<Path> hidden =
        Stream.of("/usr/src", System.getProperty("user.home"), System.getProperty("user.dir"))
            .map(Path::of)
            .filter(path -> path.startsWith("/usr") && path.getNameCount() > 1)
            .filter(path -> Files.isDirectory(path) && !(PATH + ":").contains(path + ":"))
            .toList();
    hidden.forEach(path -> add(line, "--tmpfs", path.toString()));
    Stream.concat(launch.runtime().stream(), visible.stream())
        .filter(
            path ->
                SYSTEM.stream().noneMatch(path::startsWith)
                    || hidden.stream().anyMatch(path::startsWith))
        .distinct()
        .forEach(path -> show(line, path, path.toString()));
    hidden.forEach(path -> add(line, "--remount-ro", path.toString()));
  }

  private static void show(List<String> line, Path file, String target) {
    // Folders that bwrap makes unasked can be closed to the user that the program runs as.
    add(line, "--dir", String.valueOf(Path.of(target).getParent()));
    add(line, "--ro-bind", file.toString(), target);
  }

  /** By its full path, since a launch may set a PATH of its own. */
  private static String tool(String name) {
    return Files.exists(Path.of("/usr/bin", name)) ? "/usr/bin/" + name : "/bin/" + name;
  }

  private static void add(List<String> line, String... words) {
    Collections.addAll(line, words);
  }
}
