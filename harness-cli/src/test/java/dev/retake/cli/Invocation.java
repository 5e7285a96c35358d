package dev.retake.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** One use of the command, in this JVM or in a process of its own. */
record Invocation(int exit, String out, String err) {
  static Invocation of(Object... args) {
    var out = new StringWriter();
    var err = new StringWriter();
    int exit =
        Retake.commandLine()
            .setOut(new PrintWriter(out, true))
            .setErr(new PrintWriter(err, true))
            .execute(words(args).toArray(String[]::new));
    return new Invocation(exit, out.toString(), err.toString());
  }

  /** The words that start the command in a new JVM. */
  static List<String> process(Object... args) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Stream<String> start =
        Stream.of(
            java,
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-cp",
            System.getProperty("java.class.path"),
            Retake.class.getName());
    return Stream.concat(start, words(args)).toList();
  }

  static JsonNode summary(Path folder) throws IOException {
    return new ObjectMapper().readTree(folder.resolve("summary.json").toFile());
  }

  private static Stream<String> words(Object... args) {
    return Stream.of(args).map(Object::toString);
  }
}
