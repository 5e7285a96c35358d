package dev.retake.report;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import dev.retake.check.CheckResult;
import dev.retake.cost.Spend;
import dev.retake.cost.Tokens;
import dev.retake.input.Text;
import dev.retake.trial.Round;
import dev.retake.trial.Submission;
import dev.retake.trial.Trial;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes trials.csv, a row a trial. Unknown is an empty cell. */
final class TrialsCsv implements Closeable {
  private static final int TEXT_LENGTH = 500;
  private static final Pattern FORMULA =
      Pattern.compile("[\\s\\p{Cc}\\p{Z}]*+[=+\\-@＝＋－＠]|[\\t\\r]");
  private static final Pattern NUMBER = Pattern.compile("-\\d+(\\.\\d+)?");

  private final JsonGenerator csv;

  TrialsCsv(Writer out) throws IOException {
    csv = new CsvFactory().disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET).createGenerator(out);
    row(
        "task",
        "arm",
        "epoch",
        "status",
        "rounds",
        "stop",
        "score",
        "calls",
        "inputTokens",
        "outputTokens",
        "costUsd",
        "latencyMs",
        "tags",
        "traceId",
        "answer",
        "feedback",
        "error");
  }

  void add(Trial trial) {
    List<Round> rounds = trial.rounds();
    Submission end = trial.last().submission();
    Round submitted = end == null ? null : rounds.get(end.round() - 1);
    CheckResult result =
        end == null || submitted == null
            ? null
            : end.finalResult() != null ? end.finalResult() : submitted.result();
    Spend spend = trial.spend();
    Tokens tokens = spend.tokens();
    row(
        trial.id().task(),
        trial.id().arm(),
        trial.id().epoch(),
        TrialStatus.of(trial),
        rounds.size(),
        end == null ? null : end.stop(),
        result == null ? null : result.score(),
        spend.calls(),
        tokens == null ? null : tokens.input(),
        tokens == null ? null : tokens.output(),
        spend.costUsd(),
        trial.last().trace().startedAt() == 0 && trial.latencyMs() == 0 ? null : trial.latencyMs(),
        String.join(", ", trial.tags()),
        trial.last().trace().traceId(),
        submitted == null ? null : Text.head(submitted.answer(), TEXT_LENGTH),
        result == null ? null : Text.head(result.feedback(), TEXT_LENGTH),
        Text.head(trial.error().orElse(""), TEXT_LENGTH));
  }

  private void row(@Nullable Object... cells) {
    try {
      csv.writeStartArray();
      for (Object cell : cells) {
        csv.writeString(
            cell == null
                ? ""
                : cell instanceof String text
                    ? literal(text)
                    : cell instanceof BigDecimal money ? money.toPlainString() : cell.toString());
      }
      csv.writeEndArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A leading apostrophe keeps a spreadsheet from running the cell. */
  private static String literal(String text) {
    char[] characters = text.toCharArray();
    for (int i = 0; i < characters.length; i++) {
      char each = characters[i];
      if (Character.isISOControl(each) && each != '\n' && each != '\r' && each != '\t') {
        characters[i] = ' ';
      }
    }
    String clean = String.valueOf(characters);
    boolean harmless = clean.isEmpty() || Character.isLetterOrDigit(clean.charAt(0));
    return harmless || !FORMULA.matcher(clean).lookingAt() || NUMBER.matcher(clean).matches()
        ? clean
        : "'" + clean;
  }

  @Override
  public void close() throws IOException {
    csv.close();
  }
}
