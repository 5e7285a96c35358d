package dev.retake.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.junit.AgentTest;
import dev.retake.testing.Needs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the manual has a reader add to a build. */
class BuildExamplesTest {
  static List<Example> xml() throws IOException {
    return Manual.in(BlockKind.XML);
  }

  static List<Example> js() throws IOException {
    return Manual.in(BlockKind.JS);
  }

  @ParameterizedTest
  @MethodSource("xml")
  void xmlIsPartOfAPomThatAConsumerProjectIsBuiltWith(Example example) throws IOException {
    String snippet =
        example.text().replace(System.getProperty("retake-version"), "@project.version@");

    try (Stream<Path> projects = Files.list(Needs.projectRoot().resolve("consumer-tests/src/it"))) {
      assertThat(projects.filter(Files::isDirectory))
          .anySatisfy(
              project ->
                  assertThat(project.resolve("pom.xml"))
                      .content(UTF_8)
                      .containsIgnoringWhitespaces(snippet));
    }
  }

  @ParameterizedTest
  @MethodSource("js")
  void scriptExportsTheCategoriesForAllure(Example example, @TempDir Path folder) throws Exception {
    Needs.program("node");
    try (var project = new Project(folder);
        var shell = new Shell(project);
        InputStream categories = AgentTest.class.getResourceAsStream("categories.json")) {
      project.write("allure-results/categories.json", new String(categories.readAllBytes(), UTF_8));
      project.write("allurerc.mjs", example.text());
      project.write(
          "show.mjs", "import config from './allurerc.mjs'; console.log(config.categories);");

      assertThat(shell.run("node show.mjs")).contains("Unsolved", "Stopped by a limit");
    }
  }
}
