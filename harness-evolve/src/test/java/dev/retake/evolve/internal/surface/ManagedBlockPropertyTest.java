package dev.retake.evolve.internal.surface;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.evolve.Change;
import dev.retake.evolve.internal.text.Bullets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Seeded random files, under seeded random edits. Files are strict UTF-8, so equal texts are equal
 * bytes.
 */
class ManagedBlockPropertyTest {
  private static final int FILES = 400;
  private static final int EDITS = 12;
  private static final String FILE = "AGENTS.md";
  private static final String BOM = "\uFEFF";
  private static final String BEGIN = "<!-- retake:begin -->";
  private static final String END = "<!-- retake:end -->";
  private static final List<String> IDS = List.of("0123456789ab", "aaaaaaaaaaaa", "ffffffffffff");
  private static final List<String> LINE_ENDS = List.of("\n", "\r\n", "\r");

  /** What people write. By construction, none of it holds a marker that counts. */
  private static final List<List<String>> PASSAGES =
      List.of(
          List.of(""),
          List.of(" \t"),
          List.of("# Guide", "Be polite.  "),
          List.of("写明单位。 Café 🦉\u00a0\u2028\u0085"),
          List.of("Retake writes " + BEGIN + " and " + END + "."),
          List.of("> " + BEGIN, "`" + END + "`", "<!-- retake:beginning -->", "<!-- retake:end"),
          List.of("- A copy of a lesson. <!-- " + IDS.get(0) + " -->"),
          List.of("```inline``` code"),
          List.of("```markdown", BEGIN, "- An example. <!-- " + IDS.get(1) + " -->", END, "```"),
          List.of("  ~~~", END, "```", "  ~~~~"),
          List.of("````", "```", BEGIN, END, "```", "````"));

  private static final List<String> LESSONS =
      List.of(
          "State the unit.",
          "写明单位 🦉",
          "One\r\n" + END + "\ntwo\r" + BEGIN,
          "\n```\n",
          "$1 \\ " + BOM + "<!-- " + IDS.get(2) + " -->");

  @Test
  void editsStayWithinABlockThatPeopleHavePlaced() {
    for (int seed = 0; seed < FILES; seed++) {
      var file = new RandomFile(seed);
      String above = file.bom() + file.passages();
      String below = file.perhapsUnended(file.passages());
      String begin = BEGIN + file.lineEnd();
      String end = END + (below.isEmpty() ? "" : "\r\n");
      file.text = above + begin + end + below;

      file.editAtRandom(above + begin, end + below);

      assertThat(file.text).as("seed %d", seed).isEqualTo(above + begin + end + below);
      if (!below.isEmpty()) {
        file.apply(new Change(Change.Kind.MARKERS, FILE, "", "", null));
        assertThat(file.text).as("seed %d", seed).isEqualTo(above + below);
      }
    }
  }

  @Test
  void aBlockIsAddedAfterEveryByteAndLeavesNoneBehind() {
    for (int seed = 0; seed < FILES; seed++) {
      var file = new RandomFile(seed);
      String unclosedFence = seed % 10 == 0 ? "```sh" + file.lineEnd() : "";
      String original = file.bom() + file.perhapsUnended(file.passages() + unclosedFence);
      file.text = original;
      var markers = new Change(Change.Kind.MARKERS, FILE, "", null, "");
      file.apply(markers);

      file.editAtRandom(original, "");
      file.apply(markers.inverse());

      assertThat(file.text).as("seed %d", seed).isEqualTo(original);
    }
  }

  private static final class RandomFile {
    private final int seed;
    private final SplittableRandom random;
    private final List<String> lineEnds;
    String text = "";

    RandomFile(int seed) {
      this.seed = seed;
      random = new SplittableRandom(seed);
      lineEnds = random.nextInt(3) == 0 ? LINE_ENDS : List.of(any(LINE_ENDS));
    }

    /** Adds, rewords and removes lessons, and then removes those that are left. */
    void editAtRandom(String head, String tail) {
      Map<String, String> expected = new HashMap<>();
      for (int i = 0; i < EDITS + IDS.size(); i++) {
        String id = i < EDITS ? any(IDS) : IDS.get(i - EDITS);
        String lesson = i < EDITS && random.nextInt(3) > 0 ? any(LESSONS) : null;
        apply(new Change(Change.Kind.BULLET, FILE, id, null, lesson));
        expected.compute(id, (same, old) -> lesson == null ? null : Bullets.safe(lesson));

        assertThat(text).as("seed %d", seed).startsWith(head).endsWith(tail);
        assertThat(new ManagedBlock(FILE, text).bullets()).as("seed %d", seed).isEqualTo(expected);
      }
    }

    String bom() {
      return random.nextInt(4) == 0 ? BOM : "";
    }

    String passages() {
      return Stream.generate(() -> any(PASSAGES))
          .limit(random.nextInt(5))
          .flatMap(List::stream)
          .map(line -> line + lineEnd())
          .collect(joining());
    }

    String perhapsUnended(String lines) {
      return random.nextInt(3) == 0 ? lines.replaceFirst("[\r\n]+\\z", "") : lines;
    }

    String lineEnd() {
      return any(lineEnds);
    }

    void apply(Change change) {
      text = Snapshot.applied(change, text);
    }

    private <T> T any(List<T> choices) {
      return choices.get(random.nextInt(choices.size()));
    }
  }
}
