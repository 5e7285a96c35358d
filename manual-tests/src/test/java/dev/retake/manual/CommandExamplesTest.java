package dev.retake.manual;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.cli.Retake;
import dev.retake.temporal.RetakeTemporal;
import dev.retake.testing.Needs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** Shell examples are not run, but their commands, options, modules and classes must exist. */
class CommandExamplesTest {
  static Stream<String> lines() throws IOException {
    return Example.in("sh").stream()
        .flatMap(example -> example.text().replace("\\\n", " ").lines())
        .map(
            line ->
                line.replaceFirst("(^|\\s)#.*", "")
                    .replaceFirst("^java -jar \\S*retake\\.jar", "retake")
                    .strip())
        .distinct();
  }

  static Stream<String> retake() throws IOException {
    return lines().filter(line -> line.matches("(retake|java -jar \\S*retake-temporal\\.jar) .*"));
  }

  @ParameterizedTest
  @MethodSource("retake")
  void theCommandTakesTheseArguments(String line) throws Exception {
    CommandLine command =
        line.startsWith("retake ")
            ? new CommandLine(Retake.class)
            : Retake.commandLine(CommandLine.defaultFactory().create(RetakeTemporal.class));
    String[] words =
        Pattern.compile("\"[^\"]*\"|\\S+")
            .matcher(line.replaceFirst("^(retake|java -jar \\S+) ", ""))
            .results()
            .map(word -> word.group())
            .toArray(String[]::new);

    assertThat(command.parseArgs(words).hasSubcommand()).isTrue();
  }

  @Test
  void namedModulesAndClassesExist() throws IOException {
    String all = lines().collect(joining("\n"));
    List<String> sources;
    try (Stream<Path> files = Files.walk(Needs.projectRoot())) {
      sources =
          files
              .map(file -> file.toString().replace(File.separatorChar, '.'))
              .filter(name -> name.endsWith(".java"))
              .toList();
    }

    assertThat(
            Pattern.compile("-pl (\\S+)")
                .matcher(all)
                .results()
                .flatMap(modules -> Stream.of(modules.group(1).split(","))))
        .isNotEmpty()
        .allSatisfy(
            module -> assertThat(Needs.projectRoot().resolve(module).resolve("pom.xml")).exists());
    assertThat(
            Pattern.compile("(?<=-Dtest=)\\w+|dev\\.retake\\.[\\w.]+")
                .matcher(all)
                .results()
                .map(name -> name.group()))
        .isNotEmpty()
        .allMatch(
            name -> sources.stream().anyMatch(source -> source.endsWith("." + name + ".java")));
  }
}
