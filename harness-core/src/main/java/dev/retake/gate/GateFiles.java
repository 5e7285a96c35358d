package dev.retake.gate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.retake.input.BadInputException;
import dev.retake.journal.FolderLock;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What a gate keeps in its output folder, beside the run's own files. */
final class GateFiles {
  private static final String MARKDOWN = "gate.md";
  private static final String XML = "gate.xml";
  private static final List<String> OF_THE_RUN =
      List.of("journal.jsonl", "run.json", "fingerprints.jsonl", "gate-report.json");
  private static final List<String> WITH_THE_VERDICT =
      List.of(MARKDOWN, "summary.json", "report.html", "report.md", XML);

  private GateFiles() {}

  static void write(GateResult result, Path out) {
    result.results().writeReports(out);
    try {
      Files.write(out.resolve(MARKDOWN), result.toMarkdown().getBytes(UTF_8));
      Files.write(out.resolve(XML), result.toJunitXml().getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(out + ": the verdict can't be written: " + e, e);
    }
  }

  static boolean isNew(Path out) {
    String[] files = out.toFile().list();
    return files == null || files.length == 0;
  }

  /** The journal and reports quote the canaries, and must not be committed by accident. */
  static void hideFromGit(Path folder) {
    try {
      Files.writeString(Files.createDirectories(folder).resolve(".gitignore"), "*\n");
    } catch (IOException e) {
      throw BadInputException.unusable(folder, e);
    }
  }

  static void withdrawVerdict(Path out) {
    // A folder that no gate has written to keeps its reports.
    if (Files.exists(out.resolve(XML))) {
      WITH_THE_VERDICT.forEach(name -> out.resolve(name).toFile().delete());
    }
  }

  /** Makes room for a new run. The old one was paid for, so it moves to earlier/1, 2 and so on. */
  @SuppressWarnings("try") // The lock is only held.
  static void setRunAside(Path out) {
    try (FolderLock unused = FolderLock.take(out)) {
      int number = 1;
      while (Files.exists(out.resolve("earlier/" + number))) {
        number++;
      }
      Path aside = Files.createDirectories(out.resolve("earlier/" + number));
      for (String name : OF_THE_RUN) {
        if (Files.exists(out.resolve(name))) {
          Files.move(out.resolve(name), aside.resolve(name));
        }
      }
    } catch (IOException e) {
      throw BadInputException.unusable(out, e);
    }
  }
}
