package dev.retake.input;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** JSON text to and from maps, lists and scalars. Fractions are read as exact decimals. */
public final class Json {
  // A mapper is slow to set up, and reading tasks needs none.
  private static final class Lazy {
    static final ObjectMapper MAPPER =
        JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();
  }

  private static final Pattern OBJECT_START = Pattern.compile("\\{\\s*+[\"}]");

  private Json() {}

  public static String write(@Nullable Object value) {
    try {
      return Lazy.MAPPER.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException(e.getOriginalMessage(), e);
    }
  }

  /** Reads one value, or throws IllegalArgumentException if the text is not JSON. */
  public static @Nullable Object read(String text) {
    try {
      return Lazy.MAPPER.readValue(text, Object.class);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException(TreeReader.problem(e), e);
    }
  }

  /** As {@link #read}, but every number is a BigDecimal and a repeated key is refused. */
  public static @Nullable Object readStrictly(String text) {
    try (JsonParser parser = TreeReader.JSON.createParser(text)) {
      if (parser.nextToken() == null) {
        throw new IllegalArgumentException("it is empty");
      }
      Object value = new TreeReader(parser, null).value("");
      if (parser.nextToken() != null) {
        throw new IllegalArgumentException("more follows the value");
      }
      return value;
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException(TreeReader.problem(e), e);
    } catch (IOException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  /** A string as it is, a decimal without an exponent, and anything else as JSON. */
  public static String text(Object value) {
    if (value instanceof BigDecimal number && Math.abs((long) number.scale()) < 100) {
      return number.toPlainString();
    }
    boolean plain = value instanceof String || value instanceof Boolean || value instanceof Integer;
    return plain ? value.toString() : write(value);
  }

  /** The outermost JSON objects in a reply that may have prose or a code fence around them. */
  public static List<Map<String, Object>> objectsIn(String reply) {
    List<Map<String, Object>> found = new ArrayList<>();
    char[] chars = reply.toCharArray();
    Matcher start = OBJECT_START.matcher(reply);
    for (int from = 0; start.find(from); ) {
      int at = start.start();
      try (JsonParser parser = TreeReader.JSON.createParser(chars, at, chars.length - at)) {
        parser.nextToken();
        found.add(new TreeReader(parser, null).object(""));
        from = at + (int) parser.currentLocation().getCharOffset();
      } catch (IOException e) {
        from = at + 1; // This brace was prose; a later one may open an object.
      }
    }
    return found;
  }
}
