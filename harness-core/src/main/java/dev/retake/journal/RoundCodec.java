package dev.retake.journal;

import com.fasterxml.jackson.databind.DeserializationFeature;
import dev.retake.trial.Round;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Rounds in the journal's format, on their way from one process to another. */
public final class RoundCodec {
  private RoundCodec() {}

  /** One line a round, so that the results of two calls can be joined. */
  public static byte[] encode(List<Round> rounds) {
    return LineFile.encode(rounds.stream().map(JournalLine::of).toList());
  }

  public static List<Round> decode(byte[] lines) {
    try {
      return RunFiles.JSON
          .readerFor(JournalLine.class)
          .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .<JournalLine>readValues(lines)
          .readAll()
          .stream()
          .map(JournalLine::toRound)
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
