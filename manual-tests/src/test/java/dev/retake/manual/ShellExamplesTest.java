package dev.retake.manual;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.input.Trees;
import dev.retake.testing.Needs;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every command runs as it is shown, but for those in {@link NotRun}. */
class ShellExamplesTest {
  private static final String TEMPORAL = "temporal server start-dev";

  // What a page takes to have been run already.
  private static final Map<String, String> BEFORE =
      Map.of(
          "reports.md",
          "retake run old.yaml --out runs/monday; retake run new.yaml --out runs/tuesday",
          "scaling.md",
          "for i in 2 3 4; do retake run experiment.yaml --shard $i/4 --out shard-$i; done");

  @TempDir Path folder;

  static Stream<Path> pagesWithCommands() throws IOException {
    return Stream.concat(
            Manual.in(BlockKind.SH).stream().filter(example -> !script(example).isEmpty()),
            Manual.in(BlockKind.MARKDOWN).stream())
        .map(Example::page)
        .distinct();
  }

  private static String script(Example example) {
    return example.text().contains(TEMPORAL)
        ? ""
        : example.commands().stream().filter(not(NotRun::command)).collect(joining("\n"));
  }

  private static List<Example> on(Path page, BlockKind kind) throws IOException {
    return Manual.in(kind).stream().filter(example -> example.page().equals(page)).toList();
  }

  @ParameterizedTest
  @MethodSource("pagesWithCommands")
  void commandsSucceedInOrderAndWriteTheMarkdownShown(Path page) throws Exception {
    try (var project = new Project(folder);
        var shell = new Shell(project)) {
      shell.run(BEFORE.getOrDefault(page.getFileName().toString(), ""));
      for (Example example : on(page, BlockKind.SH)) {
        shell.run(script(example));
      }

      for (Example shown : on(page, BlockKind.MARKDOWN)) {
        assertThat(withoutIds(Files.readString(project.path("AGENTS.md"))))
            .contains(withoutIds(shown.text()));
      }
    }
  }

  private static String withoutIds(String bullets) {
    return bullets.replaceAll("<!-- \\p{XDigit}{12} -->", "<!-- id -->");
  }

  static Stream<Example> temporal() throws IOException {
    return Manual.in(BlockKind.SH).stream().filter(example -> example.text().contains(TEMPORAL));
  }

  @ParameterizedTest
  @MethodSource("temporal")
  void serverWorkerAndClientRunAnExperiment(Example example) throws Exception {
    Needs.program("temporal");
    List<String> commands = example.commands();
    assertThat(commands).hasSize(3);
    // The default port may be that of a server which isn't this test's.
    int port = freePort();
    String address = " --address 127.0.0.1:" + port;

    try (var project = new Project(folder);
        var shell = new Shell(project)) {
      shell.serve(commands.get(0) + " --port " + port, ":" + port);
      shell.serve(commands.get(1) + address, "retake: playing");

      assertThat(shell.run(commands.get(2) + address)).contains("40/40");
    }
  }

  private static int freePort() throws IOException {
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  @Test
  void pipelinesRunAGateAndPublishFilesThatItWrites() throws Exception {
    try (var project = new Project(folder);
        var shell = new Shell(project);
        Stream<Path> pipelines = Files.list(Manual.DOCS.resolve("examples"))) {
      shell.run("retake split tasks.jsonl --out evals");
      shell.run("retake baseline evals/canary.yaml --out evals/baseline");

      for (Path pipeline : pipelines.toList()) {
        String text = Files.readString(pipeline);
        String gate = find("java -jar .*", text).collect(joining("\n"));

        assertThat(shell.run(gate)).as("%s", pipeline).contains("PASS");
        assertThat(find("gate-out/[\\w.]+", text))
            .isNotEmpty()
            .allSatisfy(file -> assertThat(project.path(file)).exists());
        Trees.delete(project.path("gate-out"));
      }
    }
  }

  @Test
  void commandsThatAreNotRunNameModulesAndClassesThatExist() throws IOException {
    String all =
        Manual.in(BlockKind.SH).stream()
            .flatMap(example -> example.commands().stream())
            .filter(NotRun::command)
            .collect(joining("\n"));
    List<String> sources;
    try (Stream<Path> files = Files.walk(Needs.projectRoot())) {
      sources =
          files
              .map(file -> file.toString().replace(File.separatorChar, '.'))
              .filter(name -> name.endsWith(".java"))
              .toList();
    }

    assertThat(find("(?<=-pl )\\S+", all).flatMap(modules -> Stream.of(modules.split(","))))
        .isNotEmpty()
        .allSatisfy(
            module -> assertThat(Needs.projectRoot().resolve(module).resolve("pom.xml")).exists());
    assertThat(find("(?<=-Dtest=|benchmarks\\.jar )[\\w.]+", all))
        .isNotEmpty()
        .allMatch(
            name -> sources.stream().anyMatch(source -> source.endsWith("." + name + ".java")));
  }

  private static Stream<String> find(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(MatchResult::group);
  }
}
