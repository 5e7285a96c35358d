package dev.retake.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.samskivert.mustache.Mustache;
import dev.retake.input.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One self-contained HTML file, whose policy lets it make no request and run no other script. */
final class HtmlPage {
  private HtmlPage() {}

  /** Fills the template {@code body.html}, which escapes all that it is given, inside the frame. */
  static void write(
      Path file,
      String body,
      String title,
      Map<String, ?> model,
      List<String> styles,
      List<String> scripts) {
    Map<String, Object> all = new HashMap<>(model);
    all.put("title", title);
    all.put(
        "styles",
        Stream.concat(Stream.of("page.css"), styles.stream()).map(HtmlPage::resource).toList());
    all.put("scripts", scripts);
    all.put(
        "scriptSources",
        scripts.isEmpty() ? "'none'" : scripts.stream().map(HtmlPage::hash).collect(joining(" ")));
    var template =
        Mustache.compiler()
            .emptyStringIsFalse(true)
            .withLoader(
                name -> new StringReader(resource((name.equals("body") ? body : name) + ".html")))
            .compile(resource("page.html"));
    ReportFile.write(file, out -> template.execute(all, out));
  }

  static String resource(String name) {
    try (InputStream text = requireNonNull(HtmlPage.class.getResourceAsStream(name), name)) {
      // A browser hashes a script after it has made the line ends uniform.
      return new String(text.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String hash(String script) {
    return "'sha256-"
        + Base64.getEncoder().encodeToString(Text.sha256().digest(script.getBytes(UTF_8)))
        + "'";
  }
}
