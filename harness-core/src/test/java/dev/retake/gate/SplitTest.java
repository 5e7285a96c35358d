package dev.retake.gate;

import static dev.retake.gate.Canaries.SOLVES_ALL;
import static dev.retake.gate.Canaries.gate;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.retake.task.Task;
import dev.retake.task.Tasks;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SplitTest {
  @TempDir Path folder;

  private static List<Task> tagged(int count) {
    return IntStream.range(0, count)
        .mapToObj(
            number ->
                Canaries.task(number).with("tags", List.of(number % 5 == 0 ? "rare" : "usual")))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private Split split(List<Task> tasks, long seed, String name) {
    return Split.write(Tasks.of(tasks), 0.3, seed, Split::byTags, folder.resolve(name));
  }

  private static List<String> inputs(Tasks tasks) {
    return tasks.stream().map(Task::input).sorted().toList();
  }

  @Test
  void everyStratumGivesItsShare() {
    Split split = split(tagged(100), 0, "a");

    assertThat(split.canary().withTags("rare").size()).isEqualTo(6);
    assertThat(split.canary().withTags("usual").size()).isEqualTo(24);
    assertThat(split.development().size()).isEqualTo(70);
    assertThat(Split.write(Tasks.of(tagged(100)), 0.3, 0, Task::id, folder).canary().size())
        .isEqualTo(30);
  }

  @Test
  void seedDecidesAndOrderDoesNot() {
    List<Task> reversed = tagged(100);
    Collections.reverse(reversed);
    List<String> first = inputs(split(tagged(100), 1, "a").canary());

    assertThat(inputs(split(reversed, 1, "b").canary())).isEqualTo(first);
    assertThat(inputs(split(reversed, 2, "c").canary())).isNotEqualTo(first);
  }

  @Test
  void noTaskChangesSidesAsTasksAreAdded() {
    Split before = split(tagged(20), 0, "a");
    for (int size = 27; size <= 100; size += 7) {
      Split after = split(tagged(size), 0, "a");

      assertThat(inputs(after.canary())).containsAll(inputs(before.canary()));
      assertThat(inputs(after.development())).containsAll(inputs(before.development()));
      assertThat((double) after.canary().size()).isCloseTo(0.3 * size, within(1.0));
      before = after;
    }
  }

  @Test
  void tasksKeepTheirSideWhenRowNumbersShift() {
    IntFunction<List<Task>> from =
        first ->
            IntStream.range(first, 40)
                .mapToObj(n -> Task.of("row" + (n - first), "Question " + n))
                .toList();
    Split before = split(from.apply(1), 0, "a");

    assertThat(inputs(split(from.apply(0), 0, "a").development()))
        .containsAll(inputs(before.development()));
  }

  @Test
  void twinsStayTogetherSoTheGateAcceptsTheSplit() {
    List<Task> tasks = tagged(40);
    tagged(40).forEach(task -> tasks.add(Task.of(task.id() + "-again", task.input() + "!", "yes")));

    Split split = split(tasks, 0, "a");

    assertThatCode(
            () ->
                gate(split.canary().stream().toList(), SOLVES_ALL)
                    .development(split.development())
                    .build())
        .doesNotThrowAnyException();
  }

  @Test
  void filesReadBackAsTheSameTasks() throws IOException {
    Path files = Files.createDirectories(folder.resolve("files"));
    Files.writeString(files.resolve("a.txt"), "content");
    List<Task> tasks = tagged(10);
    tasks.replaceAll(
        task ->
            task.with("folder", files.toString())
                .with("mustPass", true)
                .with("limit", new BigDecimal("0.00000010")));

    Split split = split(tasks, 0, "a");

    assertThat(Tasks.read(folder.resolve("a/canary.jsonl")).stream().map(Task::fingerprint))
        .containsExactlyElementsOf(split.canary().stream().map(Task::fingerprint).toList());
    assertThat(Files.readString(folder.resolve("a/canary.jsonl"))).contains("\"../files\"");
  }

  @Test
  void taskThatOnlyTheOutputHoldsIsNotOverwritten() {
    split(tagged(10), 0, "a");

    assertThatThrownBy(() -> split(tagged(9), 0, "a"))
        .hasMessageContaining("\"t9\" is not among the tasks to split");
    assertThatThrownBy(() -> split(tagged(1), 0, "b"))
        .hasMessageContaining("leaves one side empty");
  }
}
