package dev.retake.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/**
 * JSON that can stand in a script element: no text in it can close the element or open a comment.
 */
final class HtmlJson {
  private static final JsonFactory FACTORY = new JsonFactory();

  private HtmlJson() {}

  interface Content {
    void writeTo(JsonGenerator json) throws IOException;
  }

  static String of(Content content) {
    var text = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(text)) {
      content.writeTo(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return safe(text.toString());
  }

  static String safe(String json) {
    return json.replace("<", "\\u003c");
  }
}
