package dev.retake.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FieldsTest {
  @TempDir Path folder;

  private Fields read(String name, String content) throws IOException {
    return Fields.read(Files.writeString(folder.resolve(name), content));
  }

  @Test
  void anUnknownKeyNamesItsLineAndTheNearestKey() throws IOException {
    Fields yaml = read("e.yaml", "tasks: [a]\nlimits:\n  seconds: 1\n  round: 2");
    Fields json = read("e.json", "{\"tasks\": [\"a\"],\n\"limits\":\n{\n\"round\": 2}}");
    for (Fields settings : List.of(yaml, json)) {
      assertThatThrownBy(() -> settings.section("limits").allow("rounds", "seconds"))
          .hasMessageContaining(":4: unknown key \"limits.round\". Did you mean \"rounds\"?")
          .satisfies(e -> assertThat(e.getStackTrace()).isEmpty());
    }
  }

  @Test
  void aWrongValueIsQuotedAtItsLine() throws IOException {
    Fields settings = read("e.yaml", "a: 1.5\nb: 0,5\nc: maybe\nd: 1e999\ne: 1e-3");
    assertThatThrownBy(() -> settings.integer("a", 0))
        .hasMessageContaining(":1: \"a\" must be a whole number");
    assertThatThrownBy(() -> settings.decimal("b"))
        .hasMessageEndingWith(":2: \"b\" must be a number such as 1234.5, but was \"0,5\".");
    assertThatThrownBy(() -> settings.flag("c"))
        .hasMessageContaining(":3: \"c\" must be true or false");
    assertThatThrownBy(() -> settings.number("d", 0)).hasMessageContaining(":4: ");
    assertThat(settings.number("e", 0)).isEqualTo(0.001);
  }

  @Test
  void refusesAnythingButOneDocument() {
    assertThatThrownBy(() -> read("e.yaml", "# nothing\n"))
        .hasMessageContaining(":1: the file is empty");
    assertThatThrownBy(() -> read("e.yaml", "a: 1\n---\nb: 1"))
        .hasMessageContaining(":3: a second document");
    assertThatThrownBy(() -> read("e.yaml", "- a: 1"))
        .hasMessageContaining(":1: expected an object");
    assertThatThrownBy(() -> Fields.read(folder.resolve("none.yaml")))
        .hasMessageContaining("no such file");
  }

  @Test
  void pathsAreRelativeToTheFileWithEitherSlash() throws IOException {
    assertThat(read("e.yaml", "p: data\\t.csv").path("p")).isEqualTo(folder.resolve("data/t.csv"));
  }

  @Test
  void findsTheOutermostObjectsAmongProse() {
    assertThat(Json.objectsIn("Use {braces}: {\"a\":{\"b\":\"}\"}} then {\"c\":true} and {\"d\":"))
        .containsExactly(Map.of("a", Map.of("b", "}")), Map.of("c", true));
  }
}
