package dev.retake.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Reads the objects of a JSONL, JSON or YAML source one at a time. */
public final class Rows {
  private Rows() {}

  public static void forEach(Source source, Consumer<Fields> action) {
    read(source, false, action);
  }

  static void read(Source source, boolean withKeyLines, Consumer<Fields> action) {
    JsonFactory factory = source.ending().matches("ya?ml") ? new YAMLFactory() : new JsonFactory();
    int line = 1;
    try (InputStream bytes = source.open();
        JsonParser parser = factory.createParser(bytes)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        line = parser.currentTokenLocation().getLineNr();
        if (token == JsonToken.START_OBJECT) {
          Map<String, Integer> lines = withKeyLines ? new HashMap<>() : null;
          Map<String, Object> values = new TreeReader(parser, lines).object("");
          action.accept(new Fields(values, new Place(source, line, lines)));
        } else if (token.isScalarValue()) {
          throw new BadInputException(
              source.name() + ":" + line + ": expected an object with named fields.");
        }
      }
    } catch (JsonProcessingException e) {
      int at = e.getLocation() == null ? line : e.getLocation().getLineNr();
      throw new BadInputException(source.name() + ":" + at + ": " + e.getOriginalMessage());
    } catch (IOException e) {
      throw new BadInputException(source.name() + ": can't be read: " + e.getMessage());
    }
  }
}
