package dev.retake.journal;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.retake.input.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** What the files of a run's folder have in common. */
final class RunFiles {
  static final int FORMAT = 1;
  static final String JOURNAL = "journal.jsonl";
  static final String PENDING = "pending.jsonl";
  static final String MANIFEST = "run.json";
  static final String FINGERPRINTS = "fingerprints.jsonl";

  static final ObjectMapper JSON =
      JsonMapper.builder(
              JsonFactory.builder()
                  // Whatever was written must be read back, however long an answer was.
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
                  .build())
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
          .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
          .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
          .enable(DeserializationFeature.READ_ENUMS_USING_TO_STRING)
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .build();

  private RunFiles() {}

  static void checkFormat(int format, String where) {
    if (format != FORMAT) {
      throw new BadInputException(
          where
              + ": this is format "
              + format
              + ", but this Retake reads format "
              + FORMAT
              + ". Use the Retake that wrote it, or a later one.");
    }
  }

  /** Replaces a file whole, so that a crash leaves the old content or the new. */
  static void replace(Path file, byte[] content) throws IOException {
    Path draft = Files.write(file.resolveSibling(file.getFileName() + ".tmp"), content);
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }
}
