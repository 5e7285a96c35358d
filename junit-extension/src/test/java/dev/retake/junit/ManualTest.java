package dev.retake.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
  private static final Pattern EXAMPLE = Pattern.compile("(?s)```java\\R(.*?)```");
  private static final String SURROUNDINGS =
      """
      import static dev.retake.junit.RetakeAssertions.assertThat;
      import static org.assertj.core.api.Assertions.assertThat;
      %s
      import org.junit.jupiter.params.ParameterizedTest;
      class Examples {
        interface Bot { String reply(String prompt); }
        Bot bot;
        %s
      }
      """;

  @Test
  void examplesCompile(@TempDir Path folder) throws IOException {
    String page = Files.readString(Path.of("..", "docs", "junit.md"));
    String imports =
        Stream.of("agent", "check", "check.code", "experiment", "gate", "junit", "report", "trial")
            .map(name -> "import dev.retake." + name + ".*;")
            .collect(joining("\n"));
    String examples =
        EXAMPLE
            .matcher(page)
            .results()
            .map(example -> "class At" + example.start() + " {\n" + example.group(1) + "}\n")
            .collect(joining());
    Path source =
        Files.writeString(
            folder.resolve("Examples.java"), SURROUNDINGS.formatted(imports, examples));
    var errors = new ByteArrayOutputStream();

    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                errors,
                "-proc:none",
                "-cp",
                System.getProperty("java.class.path"),
                source.toString());

    assertThat(examples).contains("@AgentTest");
    assertThat(status).as(errors.toString(UTF_8)).isZero();
  }
}
