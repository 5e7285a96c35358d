package dev.retake.journal;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.retake.input.BadInputException;
import dev.retake.input.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** The file of an Inspect AI log, JSON or a zipped {@code .eval}, read a sample at a time. */
final class InspectLog {
  // Python writes NaN for a metric that it couldn't compute.
  private static final ObjectReader JSON =
      new ObjectMapper().reader().with(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS);
  private static final Set<String> BULK =
      Set.of("samples", "reductions", "events", "transcript", "store", "events_data");

  private final Path file;

  InspectLog(Path file) {
    this.file = file;
  }

  static boolean isOne(Path file) {
    if (!endsWith(file, ".json")) {
      return endsWith(file, ".eval");
    }
    try (JsonParser json = JSON.createParser(file.toFile())) {
      return seek(json, "eval") && json.currentToken() == JsonToken.START_OBJECT;
    } catch (JsonProcessingException e) {
      return false; // The reader of outcome files says what is wrong with it.
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  /** All but the samples. */
  JsonNode header() {
    try {
      if (!endsWith(file, ".eval")) {
        return lean(Files.newInputStream(file));
      }
      try (var zip = new ZipFile(file.toFile())) {
        // A log that was cut off has only the record of its start.
        ZipEntry header =
            zip.getEntry(
                zip.getEntry("header.json") == null ? "_journal/start.json" : "header.json");
        if (header == null) {
          throw new ZipException("it has no header.json");
        }
        return lean(zip.getInputStream(header));
      }
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  void forEachSample(Consumer<JsonNode> action) {
    try {
      if (endsWith(file, ".eval")) {
        try (var zip = new ZipFile(file.toFile())) {
          // A sample that was run again is in the archive twice; by name, the later one is found.
          for (String name :
              zip.stream()
                  .map(ZipEntry::getName)
                  .filter(each -> each.matches("samples/.+\\.json"))
                  .distinct()
                  .toList()) {
            action.accept(lean(zip.getInputStream(zip.getEntry(name))));
          }
        }
        return;
      }
      try (JsonParser json = JSON.createParser(file.toFile())) {
        if (seek(json, "samples") && json.currentToken() == JsonToken.START_ARRAY) {
          while (json.nextToken() == JsonToken.START_OBJECT) {
            action.accept(lean(json));
          }
        }
      }
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** Moves to the value of a key of the outermost object. */
  private static boolean seek(JsonParser json, String key) throws IOException {
    json.nextToken();
    for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
      json.nextToken();
      if (name.equals(key)) {
        return true;
      }
      json.skipChildren();
    }
    return false;
  }

  private static JsonNode lean(InputStream bytes) throws IOException {
    try (bytes;
        JsonParser json = JSON.createParser(bytes)) {
      json.nextToken();
      return lean(json);
    }
  }

  /** The object at hand, without the large parts that no report uses. */
  private static JsonNode lean(JsonParser json) throws IOException {
    var object = (ObjectNode) JSON.createObjectNode();
    for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
      json.nextToken();
      if (BULK.contains(name)) {
        json.skipChildren();
      } else {
        object.set(name, JSON.<JsonNode>readTree(json));
      }
    }
    return object;
  }

  private static boolean endsWith(Path file, String ending) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
  }

  private BadInputException unreadable(IOException e) {
    String why =
        e instanceof JsonProcessingException json ? json.getOriginalMessage() : e.getMessage();
    return new BadInputException(
        file
            + ": this Inspect log can't be read ("
            + Text.head(String.valueOf(why), 200)
            + "). If Inspect opens it, convert it with `inspect log convert --to json`.",
        e);
  }
}
