package dev.retake.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.retake.input.BadInputException;
import dev.retake.journal.Checkpoints.Checkpoint;
import dev.retake.task.TrialId;
import dev.retake.trial.Round;
import dev.retake.trial.Trial;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/** Puts a journal's lines together into trials, holding only those that are still open. */
final class JournalReader {
  /** What must be mended before more is written: a torn last line, and checkpoints to take in. */
  record Remains(boolean torn, List<Round> recovered) {}

  private JournalReader() {}

  /** Passes on each finished trial as its last line is read, and then the unfinished ones. */
  static Remains read(Path journal, Consumer<Trial> trials) throws IOException {
    boolean inItsFolder = journal.endsWith(RunFiles.JOURNAL);
    Map<TrialId, Checkpoint> checkpoints =
        inItsFolder
            ? Checkpoints.read(journal.toAbsolutePath().resolve("..").normalize())
            : new HashMap<>();
    Map<TrialId, List<Round>> open = new LinkedHashMap<>();
    boolean torn =
        lines(
            journal,
            JournalLine.class,
            (line, number) -> {
              if (line.format() != RunFiles.FORMAT) {
                RunFiles.checkFormat(line.format(), journal + ":" + number);
              }
              Round round = line.toRound();
              List<Round> lines = open.computeIfAbsent(round.trial(), id -> new ArrayList<>(2));
              if (round.number() != nextRound(lines) || line.epoch() < 1) {
                throw new BadInputException(
                    "%s:%d: %s should go on with round %d, not %d. Restore the journal as it was written."
                        .formatted(
                            journal, number, round.trial(), nextRound(lines), round.number()));
              }
              lines.add(round);
              checkpoints.computeIfPresent(
                  round.trial(),
                  (id, kept) ->
                      kept.lines() < lines.size() || round.submission() != null ? null : kept);
              if (round.submission() != null) {
                open.remove(round.trial());
                trials.accept(new Trial(lines));
              }
            });
    List<Round> recovered = new ArrayList<>();
    checkpoints.forEach(
        (id, checkpoint) -> {
          if (open.getOrDefault(id, List.of()).size() == checkpoint.lines()) {
            Round round = checkpoint.round().toRound();
            recovered.add(round);
            open.computeIfAbsent(id, unused -> new ArrayList<>()).add(round);
          }
        });
    open.values().forEach(lines -> trials.accept(new Trial(lines)));
    return new Remains(torn, recovered);
  }

  private static int nextRound(List<Round> lines) {
    if (lines.isEmpty()) {
      return 1;
    }
    Round last = lines.get(lines.size() - 1);
    return last.gap() == null ? last.number() + 1 : last.number();
  }

  /** Reads each line, and tells whether the last was torn. A broken line before it is bad input. */
  static <T> boolean lines(Path file, Class<T> type, ObjIntConsumer<T> action) throws IOException {
    ObjectReader json = RunFiles.JSON.readerFor(type);
    try (var text = new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
      int number = 1;
      for (String line = text.readLine(); line != null; line = text.readLine(), number++) {
        try {
          if (!line.isBlank()) {
            action.accept(json.readValue(line), number);
          }
        } catch (JsonProcessingException e) {
          if (text.readLine() != null) {
            throw new BadInputException(
                file
                    + ":"
                    + number
                    + ": this line is damaged. Restore the journal as it was written.",
                e);
          }
          return true;
        }
      }
    }
    return false;
  }
}
