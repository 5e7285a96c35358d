package dev.retake.task;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TasksTest {
  @TempDir Path folder;

  private Path write(String name, String content) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, content);
  }

  private Tasks read(String name, String content) throws IOException {
    return Tasks.read(write(name, content));
  }

  private Tasks from(String settings) throws IOException {
    return Tasks.from(Fields.read(write("e.yaml", settings)), "tasks");
  }

  private static Task first(Tasks tasks) {
    return tasks.iterator().next();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          t.csv | id,input~a,x~b,y~a,z | 4: task id "a" is already used on line 2. Rename one of them.
          t.csv | id,input~~ | 1: there are no tasks
          t.jsonl | ~ | 1: there are no tasks
          t.csv | id,text~a,x | 2: there is no "input" field; found [id, text]
          t.csv | id,input~a,x~,y | 3: "id" is missing
          t.csv | id,input~a, | 2: "input" is missing
          t.csv | prompt,question~a,b | 2: each of [prompt, question] could be the input
          t.csv | input,must pass~a,x | 2: "must pass" must be true or false
          t.csv | input;expected~a;1,500 | 2: in a file with semicolons, 1,500 could be thousands or a fraction
          t.csv | input,folder~a,gone | 2: there is no folder
          t.yaml | - {input: a}~- {id: 1, input: b} | 2: only some tasks of this file have an id
          t.yaml | - {input: " "} | 1: the input is empty
          """)
  void badInputNamesItsFileAndLine(String name, String content, String message) {
    assertThatThrownBy(() -> read(name, content.replace('~', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(folder.resolve(name) + ":" + message);
  }

  @Test
  void aSpreadsheetGivesTheSameTaskAsCleanJson() throws IOException {
    Task clean =
        first(
            read(
                "t.jsonl",
                "{\"id\":\"a\",\"input\":\"x\\n"
                    + "y\",\"expected\":5,\"tags\":[\"p\",\"q\"],\"mustPass\":true,\"context\":\"c\"}"));
    Task sheet =
        first(
            read(
                "t.csv",
"""
\ufeffOur set\r
Context;ID;Question;Expected;Tags;Must Pass\r
c;a ;\"x\r
y\";5;p, q;TRUE\r
;;;;;
"""));
    assertThat(sheet.id()).isEqualTo("a");
    assertThat(sheet.mustPass()).isTrue();
    assertThat(sheet.tags()).containsExactly("p", "q");
    assertThat(sheet.field("context")).isEqualTo("c");
    assertThat(sheet.fingerprint()).isEqualTo(clean.fingerprint());
  }

  @Test
  void aFingerprintFollowsMeaningAndNotKeyOrder() throws IOException {
    List<String> prints =
        read(
                "t.yaml",
                """
                - {input: q, expected: {a: 1, b: 2}}
                - {expected: {b: 2, a: 1}, input: q}
                - {input: q, expected: {a: "1", b: 2}}
                - {input: Q, expected: {a: 1, b: 2}}
                """)
            .stream()
            .map(Task::fingerprint)
            .toList();
    assertThat(prints.get(0)).isEqualTo(prints.get(1));
    assertThat(prints.subList(1, 4)).doesNotHaveDuplicates();
  }

  @Test
  void aFingerprintFollowsAFoldersContentAndNotItsPlace() throws IOException {
    write("one/work/src/a.py", "x = 1\n");
    write("two/other/src/a.py", "x = 1\r\n");
    Task one = first(read("one/t.csv", "input,folder\nq,work"));
    Task two = first(read("two/t.csv", "input,folder\nq,other"));
    assertThat(one.field("folder")).isEqualTo(folder.resolve("one/work").toString());
    assertThat(one.fingerprint()).isEqualTo(two.fingerprint());
    write("two/other/src/a.py", "x = 2\r\n");
    assertThat(one.fingerprint()).isNotEqualTo(two.fingerprint());
  }

  @Test
  void readsAFolderButNotTheFilesThatAgentsEdit() throws IOException {
    write("set/b.csv", "input,folder\nq,repo");
    write("set/a.jsonl", "{\"id\":\"own\",\"input\":\"q\"}");
    write("set/repo/package.json", "{}");
    write("set/fix/task.yaml", "input: q\nfolder: code");
    write("set/fix/code/data.json", "[1]");
    write("set/more/c.yaml", "- input: q");
    write("set/~$b.csv", "lock");
    write("set/README.md", "notes");
    assertThat(Tasks.read(folder.resolve("set")))
        .map(Task::id)
        .containsExactly("own", "b/1", "fix", "more/c/1");
  }

  @Test
  void findsAGzippedClasspathResource() throws IOException {
    try (OutputStream out =
        new GZIPOutputStream(Files.newOutputStream(folder.resolve("t.jsonl.gz")))) {
      out.write("{\"id\":\"a\",\"input\":\"q\"}".getBytes(UTF_8));
    }
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      Thread.currentThread().setContextClassLoader(loader);
      assertThat(Tasks.find("/t.jsonl.gz")).map(Task::id).containsExactly("a");
      assertThatThrownBy(() -> Tasks.find("none.jsonl"))
          .hasMessageStartingWith("none.jsonl: there is no such file on the classpath");
    } finally {
      Thread.currentThread().setContextClassLoader(before);
    }
  }

  @Test
  void settingsMapFieldsAndFilter() throws IOException {
    write("t.csv", "Export\nNr;Frage;Soll;Art\n1;a;1.500;x\n2;b;2,5;X, Slow\n3;c;3;y");
    String start =
"""
tasks:
  file: t.csv
  decimalComma: true
  fields: {id: nr, input: frage, expected: soll, tags: art}
""";
    assertThat(from(start)).map(Task::expected).containsExactly("1500", "2.5", "3");
    assertThat(from(start + "  tags: x\n  excludeTags: [slow]")).map(Task::id).containsExactly("1");
    assertThat(from(start + "  ids: [3, 1]").isFiltered()).isTrue();
    assertThat(from(start + "  tags: [x, y]\n  sample: 3").isFiltered()).isFalse();
    assertThatThrownBy(() -> from(start + "  ids: [1, 9]"))
        .hasMessageContainingAll("e.yaml:5: ", "no task has the id \"9\"");
    assertThatThrownBy(() -> from(start + "  sample: 0"))
        .hasMessageContaining("e.yaml:5: sample must be at least 1");
    assertThatThrownBy(() -> from(start + "  tag: x"))
        .hasMessageContaining("e.yaml:5: unknown key \"tasks.tag\"");
    assertThatThrownBy(() -> from(start.replace("soll", "sol")))
        .hasMessageContaining("no task has the mapped field \"sol\"");
    assertThatThrownBy(() -> from("a: 1\ntasks: none.csv"))
        .hasMessageContaining("e.yaml:2: there is no file");
  }

  @Test
  void aSampleDependsOnTheSeedAndNotOnOrder() {
    Tasks up = Tasks.generate(100, i -> Task.of("t" + i, "q"));
    Tasks down = Tasks.generate(100, i -> Task.of("t" + (99 - i), "q"));
    assertThat(up.sample(10, 1))
        .hasSize(10)
        .containsExactlyInAnyOrderElementsOf(down.sample(10, 1));
    assertThat(up.sample(20, 1)).containsAll(up.sample(10, 1));
    assertThat(up.sample(10, 2).stream().toList()).isNotEqualTo(up.sample(10, 1).stream().toList());
    assertThat(up.sample(10, 1).filter(task -> true).isFiltered()).isTrue();
  }

  @Test
  void findsARepeatedIdAmongMany() {
    assertThatThrownBy(() -> Tasks.generate(5001, i -> Task.of("t" + i % 5000, "q")))
        .hasMessage("tasks: task id \"t0\" is already used. Rename one of them.");
  }

  @Test
  void aLargeFileIsReadAgainAndNoChangedTaskIsHandedOut() throws IOException {
    // Each row takes about 40 KB of heap, so the set is too large to keep.
    String row = "{\"input\":\"old\",\"padding\":[" + "0,".repeat(1000) + "0]}\n";
    Tasks tasks = read("t.jsonl", row.repeat(1400));
    assertThat(tasks.withIds("1400")).map(Task::input).containsExactly("old");
    write("t.jsonl", row.repeat(1399) + row.replace("old", "new"));
    Set<String> seen = new HashSet<>();
    assertThatThrownBy(() -> tasks.forEach(task -> seen.add(task.input())))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("the file changed while it was in use");
    assertThat(seen).containsExactly("old");
  }
}
