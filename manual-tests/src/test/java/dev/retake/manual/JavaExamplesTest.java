package dev.retake.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every Java example compiles against the public API. */
class JavaExamplesTest {
  private static final String IMPORTS =
      Stream.of(
              "static org.assertj.core.api.Assertions.assertThat",
              "static dev.retake.junit.RetakeAssertions.assertThat",
              "static dev.retake.evolve.assertj.PromotionAssert.assertThatPromotion",
              "java.nio.file.Path",
              "java.util.*",
              "java.math.BigDecimal",
              "java.time.Duration",
              "org.junit.jupiter.api.Test",
              "org.junit.jupiter.params.ParameterizedTest",
              "dev.retake.agent.*",
              "dev.retake.check.*",
              "dev.retake.check.code.*",
              "dev.retake.check.code.guest.Expect",
              "dev.retake.cost.*",
              "dev.retake.evolve.*",
              "dev.retake.experiment.*",
              "dev.retake.gate.*",
              "dev.retake.junit.*",
              "dev.retake.model.*",
              "dev.retake.report.*",
              "dev.retake.sandbox.*",
              "dev.retake.sets.*",
              "dev.retake.task.*",
              "dev.retake.trial.*")
          .map(name -> "import " + name + ";")
          .collect(joining());

  @TempDir Path folder;

  static List<Example> examples() throws IOException {
    return Manual.in(BlockKind.JAVA);
  }

  @ParameterizedTest
  @MethodSource("examples")
  void compiles(Example example) throws IOException {
    String imports =
        example.text().lines().filter(line -> line.startsWith("import ")).collect(joining());
    String code = example.text().replaceAll("(?m)^import .*", "");
    boolean members = Pattern.compile("(?m)^(@|class |void )").matcher(code).find();
    String body = members ? code : "void run() throws Exception {" + code + "}";
    Path source = folder.resolve("Shown.java");
    try (InputStream givens = getClass().getResourceAsStream("/Givens.java.txt")) {
      Files.writeString(
          source,
          IMPORTS
              + imports
              + "class Shown extends Givens {"
              + body
              + "}\n"
              + new String(givens.readAllBytes(), UTF_8));
    }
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
                "-d",
                folder.toString(),
                source.toString());

    assertThat(status).as(() -> errors.toString(UTF_8)).isZero();
  }
}
