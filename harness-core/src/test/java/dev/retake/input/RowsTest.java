package dev.retake.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RowsTest {
  @TempDir Path folder;

  private List<Fields> read(String name, byte[] content) throws IOException {
    List<Fields> rows = new ArrayList<>();
    Rows.forEach(Source.of(Files.write(folder.resolve(name), content)), rows::add);
    return rows;
  }

  private List<Fields> read(String name, String content) throws IOException {
    return read(name, content.getBytes(UTF_8));
  }

  static Stream<Arguments> savedDifferently() {
    return Stream.of(
        Arguments.of(
            "a.jsonl",
            "\ufeff{\"id\":1,\"input\":\"a, b\"}\r\n\r\n\ufeff{\"id\":2,\"input\":\"c\"}",
            3),
        Arguments.of("a.JSON", "[{\"id\":1,\"input\":\"a, b\"},\n{\"id\":2,\"input\":\"c\"}]", 2),
        Arguments.of(
            "a.json",
            "{\"name\":\"x\",\"tasks\":[{\"id\":1,\"input\":\"a, b\"},\n"
                + "{\"id\":2,\"input\":\"c\"}],\"version\":1}",
            2),
        Arguments.of("a.txt", "{\"id\":1,\"input\":\"a, b\"}\n{\"id\":2,\"input\":\"c\"}", 2),
        Arguments.of("a.yaml", "- id: 1\n  input: a, b\n# note\n- {id: 2, input: c}", 4),
        Arguments.of("a.yml", "tasks:\n- id: 1\n  input: a, b\n- {id: 2, input: c}\nname: x", 4),
        Arguments.of("a.yaml", "id: 1\ninput: a, b\n---\nid: 2\ninput: c\n---\n", 4),
        Arguments.of(
            "a.yaml",
            "- &first {id: 1, input: 'a, b', x: &c c}\n- {<<: *first, id: 2, input: *c}",
            2),
        Arguments.of("a.csv", "\ufeffID,Input\r\n1,\"a, b\"\r\n,\r\n\r\n2,c\r\n", 5),
        Arguments.of("a.csv", "id,input\r1,\"a, b\"\r2,c", 3),
        Arguments.of("a.csv", "sep=;\nid;input\n1;a, b\n2;c", 4),
        Arguments.of("a.csv", "Tasks, March;;\nTask;Refunds;\n;;\nid;input;\n1;a, b;\n2;c;", 6),
        Arguments.of(
            "a.csv", ",id,input,note\n0,1,\"a, b\",\"two\r\nlines\"\n,id,input,note\n1,2,c", 5),
        Arguments.of("a.tsv", "id \t input\n1 \t a, b\n2 \t c", 3));
  }

  @ParameterizedTest
  @MethodSource("savedDifferently")
  void readsTheSameRowsHoweverTheyWereSaved(String name, String content, int lastLine)
      throws IOException {
    List<Fields> rows = read(name, content);
    assertThat(rows)
        .map(row -> row.text("id") + ":" + row.text("input"))
        .containsExactly("1:a, b", "2:c");
    assertThat(rows.get(1).line()).isEqualTo(lastLine);
  }

  static Stream<Arguments> broken() {
    return Stream.of(
        Arguments.of(
            "a.jsonl",
            "{\"id\":1}\n{\"id\":2\n{\"id\":3}",
            "2: broken line: Unexpected end-of-input"),
        Arguments.of("a.jsonl", "{\"id\":1}\n\n{\"id\":2} {}", "3: broken line: more follows"),
        Arguments.of("a.jsonl", "{\n\"id\":1}", "name the file .json"),
        Arguments.of("a.jsonl", "{}\n{\"id\":1,\"id\":2}", "2: the key \"id\" is given twice"),
        Arguments.of("a.jsonl", "{\"id\":1e99999999999}", "1: "),
        Arguments.of(
            "a.jsonl",
            "{\"a\":" + "[".repeat(500),
            "1: broken line: values are nested more than 200"),
        Arguments.of("a.json", "[{},\n{},\n]", "3: broken JSON"),
        Arguments.of("a.json", "[{},\n{\"a\":[1", "2: broken JSON"),
        Arguments.of("a.json", "[{},\n5]", "2: expected an object"),
        Arguments.of(
            "a.json", "{\"tasks\":[{}],\n\"mustPass\":true}", "2: \"mustPass\" stands beside"),
        Arguments.of("a.yaml", "- id: 1\n\tinput: a", "2: broken YAML"),
        Arguments.of("a.yaml", "- id: 1\n  input: \"a\n- id: 2\n", "2: broken YAML"),
        Arguments.of("a.yaml", "- id: 1\n  id: 2", "2: the key \"id\" is given twice"),
        Arguments.of("a.yaml", "- input: *bold", "1: no anchor"),
        Arguments.of("a.yaml", "- input: !important thing", "1: YAML tags"),
        Arguments.of("a.yaml", "a: " + "[".repeat(500), "1: values are nested more than 200"),
        Arguments.of("a.csv", "id,input\n1,a\n2,b, c", "3: cell 3 has no column name on line 1"),
        Arguments.of("a.csv", "id,input\n1,\"a\n2,b", "2: a quoted cell does not end"),
        Arguments.of("a.csv", "id,input,Input\n1,a,b", "1: two columns are named"),
        Arguments.of("a.jsonl.gz", "{}", "not whole gzip data"),
        Arguments.of("a.xlsx", "PK", "Save it as CSV"));
  }

  @ParameterizedTest
  @MethodSource("broken")
  void saysWhereAFileIsBroken(String name, String content, String message) {
    assertThatThrownBy(() -> read(name, content))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(folder.resolve(name) + ":")
        .hasMessageContaining(message)
        .hasMessageNotContaining("Source:");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# tasks\n- id:_1\n  input: a",
        "- id: 1\n  input:_a\n  expected: b",
        "- id: 1\n  input:_\"a: b\"",
        "- id: 1\n  input:_a",
        "- id: 1\n__input: a",
        "- id: 1\n-_id: 2",
        "# tasks\n- {id: 1, expected:_b}",
        "- expected:\n    total:_5",
        "# settings\ncheck:_{type: exact}",
        "# settings\ncheck:_exact"
      })
  void namesANonBreakingSpaceThatStandsInForAnOrdinaryOne(String yaml) {
    assertThatThrownBy(() -> read("a.yaml", yaml.replace('_', '\u00a0')))
        .hasMessageContaining("a.yaml:2: this line has a non-breaking space");
  }

  @ParameterizedTest
  @ValueSource(strings = {"input: Total:_5", "input:\n  'Total:_5'", "input: |-\n  Total:_5"})
  void aNonBreakingSpaceInsideAValueIsText(String yaml) throws IOException {
    assertThat(read("a.yaml", yaml.replace('_', '\u00a0')).get(0).text("input"))
        .isEqualTo("Total:\u00a05");
  }

  @Test
  void yamlScalarsKeepTheirSpelling() throws IOException {
    Fields row =
        read("a.yaml", "{a: 007, b: no, c: 1.10, d: 12e45, e: 2024-01-02, f: 1:30}").get(0);
    assertThat(row.values().keySet())
        .map(row::text)
        .containsExactly("007", "no", "1.10", "12e45", "2024-01-02", "1:30");
  }

  @Test
  void readsMarkedUtf16AndRefusesOtherEncodings() throws IOException {
    String table = "id\tinput\r\n1\tcaf\u00e9\r\n";
    assertThat(read("a.txt", table.getBytes(StandardCharsets.UTF_16)).get(0).text("input"))
        .isEqualTo("caf\u00e9");
    assertThatThrownBy(() -> read("a.tsv", table.getBytes(StandardCharsets.ISO_8859_1)))
        .hasMessageContaining("Save it as UTF-8");
  }

  @Test
  void refusesARowPastTheLimit() {
    assertThatThrownBy(() -> read("a.jsonl", "{}\n{\"a\":\"" + "x".repeat(16_200_000)))
        .hasMessageContaining(":2: this row is past the limit of 16,000,000 characters");
  }

  @Test
  void refusesAliasesThatMultiply() {
    StringBuilder yaml = new StringBuilder("a0: &a0 text\n");
    for (int i = 1; i < 40; i++) {
      yaml.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
    }
    assertThatThrownBy(() -> read("a.yaml", yaml.toString()))
        .hasMessageContaining("aliases make this row too large");
  }

  private static String randomText(Random random) {
    String[] parts = {
      "a",
      "\u00e9",
      "\ud83d\ude00",
      ",",
      ";",
      "\t",
      "|",
      "\"",
      "'",
      "\n",
      " ",
      "\\",
      "{",
      "#",
      ": ",
      "007"
    };
    return "x"
        + random
            .ints(random.nextInt(8), 0, parts.length)
            .mapToObj(i -> parts[i])
            .collect(joining());
  }

  private static String write(String ending, List<Map<String, Object>> rows, Random random) {
    String end = random.nextBoolean() ? "\n" : "\r\n";
    String separator = ending.equals("tsv") ? "\t" : random.nextBoolean() ? "," : ";";
    String body =
        switch (ending) {
          case "jsonl" -> rows.stream().map(Json::write).collect(joining(end));
          case "json" -> Json.write(rows);
          case "yaml" -> rows.stream().map(row -> "- " + Json.write(row)).collect(joining(end));
          default ->
              (random.nextBoolean() ? "Our tasks" + end : "")
                  + String.join(separator, "id", "input")
                  + end
                  + rows.stream()
                      .map(row -> quoted(row.get("id")) + separator + quoted(row.get("input")))
                      .collect(joining(end));
        };
    return (random.nextBoolean() ? "\ufeff" : "") + body + end.repeat(random.nextInt(3));
  }

  private static String quoted(Object cell) {
    return '"' + cell.toString().replace("\"", "\"\"") + '"';
  }

  private static List<Map<String, Object>> randomRows(Random random) {
    return Stream.generate(
            () -> Map.<String, Object>of("id", randomText(random), "input", randomText(random)))
        .limit(1 + random.nextInt(5))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"jsonl", "json", "yaml", "csv", "tsv"})
  void anyRowsSurviveBeingWrittenAndRead(String ending) throws IOException {
    Random random = new Random(1);
    for (int i = 0; i < 150; i++) {
      List<Map<String, Object>> rows = randomRows(random);
      String text = write(ending, rows, random);
      assertThat(read("a." + ending, text)).as(text).map(Fields::values).isEqualTo(rows);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"jsonl", "json", "yaml", "csv", "tsv"})
  void aDamagedFileIsReadOrRefusedByNameButNeverCrashes(String ending) throws IOException {
    Random random = new Random(2);
    String junk = "{}[]\",:\n\t-*&!%\\\0?<";
    int refused = 0;
    for (int i = 0; i < 300; i++) {
      StringBuilder text = new StringBuilder(write(ending, randomRows(random), random));
      text.setCharAt(random.nextInt(text.length()), junk.charAt(random.nextInt(junk.length())));
      text.setLength(random.nextInt(4) == 0 ? random.nextInt(text.length()) : text.length());
      try {
        read("a." + ending, text.toString());
      } catch (BadInputException e) {
        assertThat(e).hasMessageMatching("(?s).*a\\." + ending + ":[1-9]\\d*: .+");
        refused++;
      }
    }
    assertThat(refused).isPositive();
  }
}
