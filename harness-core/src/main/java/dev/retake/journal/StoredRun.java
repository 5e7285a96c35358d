package dev.retake.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.retake.input.BadInputException;
import dev.retake.input.Source;
import dev.retake.trial.Plan;
import dev.retake.trial.Trial;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run that can be read: a folder, a journal, an outcome file, or an Inspect AI log.
 *
 * @param name a short label, for reports on several runs
 * @param manifest null unless the run's folder is at hand
 * @param trials passes each trial to a consumer, reading the source again if it is large
 * @param fingerprints reads the tasks' fingerprints by id; empty if the source has none
 */
public record StoredRun(
    String name,
    Path source,
    Plan plan,
    @Nullable Manifest manifest,
    Consumer<Consumer<Trial>> trials,
    Supplier<Map<String, String>> fingerprints) {

  /** As {@link #read}, but a folder of Inspect logs gives a run for each, in order of name. */
  public static List<StoredRun> readAll(Path path) {
    if (!Files.isDirectory(path) || Files.exists(path.resolve(RunFiles.JOURNAL))) {
      return List.of(read(path));
    }
    try (Stream<Path> files = Files.list(path)) {
      List<StoredRun> logs =
          files
              .filter(Files::isRegularFile)
              .filter(InspectLog::isOne)
              .sorted()
              .map(StoredRun::read)
              .toList();
      return logs.isEmpty() ? List.of(read(path)) : logs;
    } catch (IOException e) {
      throw BadInputException.unreadable(path, e);
    }
  }

  public static StoredRun read(Path path) {
    Path file = Files.isDirectory(path) ? path.resolve(RunFiles.JOURNAL) : path;
    if (!Files.exists(file) && Files.isDirectory(path)) {
      throw new BadInputException(
          path
              + ": this folder has no "
              + RunFiles.JOURNAL
              + ". Name a run's folder, or a journal or outcome file.");
    }
    Source source = Source.of(file);
    Path folder = file.toAbsolutePath().normalize().resolve("..").normalize();
    boolean inItsFolder = file.endsWith(RunFiles.JOURNAL);
    String name =
        String.valueOf((inItsFolder ? folder : file).getFileName())
            .replaceFirst("(\\.outcomes)?\\.(jsonl?|eval|csv|tsv|ya?ml)(\\.gz)?$", "");
    if (InspectLog.isOne(file)) {
      return InspectRun.read(name, file);
    }
    Manifest manifest = inItsFolder ? Manifest.read(folder).orElse(null) : null;
    if (manifest != null) {
      return open(folder, manifest);
    }
    return of(
        name,
        file,
        isJournal(file)
            ? action -> readJournal(file, action)
            : OutcomeFile.read(source, name)::forEach);
  }

  /** The run that is being written to a folder. */
  public static StoredRun open(Path folder, Manifest manifest) {
    Path file = folder.resolve(RunFiles.JOURNAL);
    String name = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
    return new StoredRun(
        name,
        file,
        manifest.plan(),
        manifest,
        action -> readJournal(file, action),
        () ->
            Files.exists(folder.resolve(RunFiles.FINGERPRINTS))
                ? Fingerprints.read(folder)
                : Map.of());
  }

  /** A run with no manifest, whose plan is inferred from its trials. */
  public static StoredRun of(String name, Path source, Consumer<Consumer<Trial>> trials) {
    var inferred = new InferredPlan();
    trials.accept(inferred::add);
    if (inferred.plan().arms().isEmpty()) {
      throw new BadInputException(source + ":1: there are no rounds to report on.");
    }
    return new StoredRun(name, source, inferred.plan(), null, trials, Map::of);
  }

  public void forEachTrial(Consumer<Trial> action) {
    trials.accept(action);
  }

  private static boolean isJournal(Path file) {
    try (InputStream bytes = Files.newInputStream(file)) {
      return new String(bytes.readNBytes(32), UTF_8)
          .matches("(?s)\\{\\s*\"format\":\\s*\\d+,\\s*\"task\".*");
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  private static void readJournal(Path file, Consumer<Trial> action) {
    try {
      JournalReader.read(file, action);
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }
}
