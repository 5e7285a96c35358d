package dev.retake.sets;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.task.Task;
import dev.retake.task.Tasks;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JavaRepairTasksTest {
  private static final List<Tasks> SETS =
      List.of(
          Tasks.find(BundledSets.JAVA_REPAIR_DEVELOPMENT),
          Tasks.find(BundledSets.JAVA_REPAIR_CANARY),
          Tasks.find(BundledSets.JAVA_REPAIR_FINAL));

  static Stream<Task> tasks() {
    return SETS.stream().flatMap(Tasks::stream);
  }

  @Test
  void eachSetHasFiftyTasksInTheSameMix() {
    for (Tasks set : SETS) {
      assertThat(set).hasSize(50);
      assertThat(set).filteredOn(task -> task.tags().contains("typical")).hasSize(20);
      assertThat(set).filteredOn(task -> task.tags().contains("boundary")).hasSize(18);
      assertThat(set).filteredOn(task -> task.tags().contains("hard")).hasSize(12);
    }
  }

  @Test
  void idsAreUniqueAcrossTheSets() {
    assertThat(tasks().map(Task::id)).doesNotHaveDuplicates();
  }

  @Test
  void noTwoInputsAreNearlyTheSame() {
    List<Task> tasks = tasks().toList();
    List<Set<List<String>>> triples =
        tasks.stream().map(task -> wordTriples(task.input())).toList();
    for (int i = 0; i < tasks.size(); i++) {
      for (int j = 0; j < i; j++) {
        double shared = triples.get(i).stream().filter(triples.get(j)::contains).count();
        assertThat(shared / (triples.get(i).size() + triples.get(j).size() - shared))
            .as("overlap of %s and %s", tasks.get(i), tasks.get(j))
            .isLessThan(0.5);
      }
    }
  }

  @Test
  void hiddenTestsHoldTheVisibleCasesAndMore() {
    assertThat(tasks())
        .allSatisfy(
            task -> {
              List<String> visible = cases(task.field("test"));
              assertThat(cases(task.field("hidden_test")))
                  .containsAll(visible)
                  .hasSizeGreaterThan(visible.size());
            });
  }

  private static List<String> cases(String test) {
    return test.lines().filter(line -> line.contains("Expect.")).toList();
  }

  private static Set<List<String>> wordTriples(String text) {
    List<String> words = List.of(text.split("\\W+", -1));
    return IntStream.rangeClosed(3, words.size())
        .mapToObj(end -> words.subList(end - 3, end))
        .collect(toSet());
  }
}
