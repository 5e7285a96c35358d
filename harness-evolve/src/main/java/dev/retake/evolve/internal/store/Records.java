package dev.retake.evolve.internal.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.retake.input.BadInputException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Records to and from lines of JSON, each of which begins with its format's version. */
public final class Records {
  private static final String START = "{\"format\":1,";
  private static final Pattern ANY_START = Pattern.compile("\\{\"format\":(\\d+),");
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
          .build();

  private Records() {}

  public static String write(Record value) {
    try {
      return START + JSON.writeValueAsString(value).substring(1);
    } catch (JsonProcessingException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Throws BadInputException, naming the file and line, if it isn't such a record. */
  public static <T extends Record> T read(String line, Class<T> type, Path file, long number) {
    try {
      if (line.startsWith(START)) {
        return JSON.readValue("{" + line.substring(START.length()), type);
      }
    } catch (JsonProcessingException e) {
      throw damaged(file, number, e);
    }
    Matcher other = ANY_START.matcher(line);
    throw other.lookingAt()
        ? new BadInputException(
            "%s:%d: this line has format %s, and this version of Retake reads format 1. Upgrade Retake."
                .formatted(file, number, other.group(1)))
        : damaged(file, number, null);
  }

  private static BadInputException damaged(Path file, long number, @Nullable Throwable cause) {
    return new BadInputException(
        file + ":" + number + ": this line is damaged. Restore the file from a copy.", cause);
  }
}
