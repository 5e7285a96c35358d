package dev.retake.input;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** JSON text to and from maps, lists and scalars. Fractions are read as exact decimals. */
public final class Json {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .build();

  private Json() {}

  public static String write(@Nullable Object value) {
    try {
      return MAPPER.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException(e.getOriginalMessage(), e);
    }
  }

  /** Reads one value, or throws IllegalArgumentException if the text is not JSON. */
  public static @Nullable Object read(String text) {
    try {
      return MAPPER.readValue(text, Object.class);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException(e.getOriginalMessage(), e);
    }
  }

  /** A string as it is, a decimal without an exponent, and anything else as JSON. */
  public static String text(Object value) {
    if (value instanceof BigDecimal number && Math.abs(number.scale()) < 100) {
      return number.toPlainString();
    }
    return value instanceof String string ? string : write(value);
  }

  /** The outermost JSON objects in a reply that may have prose or a code fence around them. */
  public static List<Map<String, Object>> objectsIn(String reply) {
    List<Map<String, Object>> found = new ArrayList<>();
    char[] chars = reply.toCharArray();
    for (int at = reply.indexOf('{'); at >= 0; at = reply.indexOf('{', at + 1)) {
      try (JsonParser parser = MAPPER.createParser(chars, at, chars.length - at)) {
        parser.nextToken();
        found.add(new TreeReader(parser, null).object(""));
        at += (int) parser.currentLocation().getCharOffset() - 1;
      } catch (IOException e) {
        // This brace was prose; a later one may open an object.
      }
    }
    return found;
  }
}
