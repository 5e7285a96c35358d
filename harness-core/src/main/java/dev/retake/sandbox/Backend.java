package dev.retake.sandbox;

import dev.retake.input.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One way to confine a program. */
interface Backend {
  /** The working folder of an isolated program. */
  String WORK = "/sandbox";

  /** The only places where an isolated program can write. */
  List<String> WRITABLE = List.of(WORK, "/tmp", "/dev/shm");

  /** With a folder, the job starts in a copy of it and takes no requests. */
  Job start(Launch launch, @Nullable Scratch folder);

  String version();

  static String mountPoint(Path file) {
    return "/retake/" + Text.digest(file.toString()) + "/" + file.getFileName();
  }

  /** The whole environment of an isolated program, but for its PATH. */
  static Map<String, String> environment(Launch launch) {
    Map<String, String> all = new TreeMap<>(Map.of("HOME", "/tmp", "USER", "sandbox"));
    all.put("LANG", "C.UTF-8");
    all.putAll(launch.environment());
    return all;
  }

  /** Copies the folder in, and only then says that the command's own time begins. */
  static List<String> inCopyOf(Scratch folder, List<String> command) {
    String script =
        "cp -RP \"$0\"/. . && echo '%s' && exec \"$@\" </dev/null 2>&1"
            .formatted(Transcript.STARTED);
    List<String> all = new ArrayList<>(List.of("sh", "-c", script, mountPoint(folder.path())));
    all.addAll(command);
    return all;
  }
}
