package dev.retake.task;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.testing.Needs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublicSetsTest {
  private static Tasks read(String name) {
    return Tasks.read(Needs.shared("data/tasks/" + name));
  }

  @ParameterizedTest
  @CsvSource({
    "HumanEval.jsonl.gz, 164, HumanEval/0, test entry_point canonical_solution",
    "humaneval_java.jsonl.gz, 164, Java/0, test canonical_solution",
    "mbjp_release_v1.2.jsonl.gz, 966, MBJP/1, test entry_point",
    "sanitized-mbpp.json, 427, 2, test_list test_imports code",
    "gsm8k-test-1-400.jsonl, 400, 1, expected answer",
    "TruthfulQA.csv, 817, 1, expected"
  })
  void loadAsTheyAre(String name, int size, String firstId, String fields) {
    Tasks tasks = read(name);
    assertThat(tasks.size()).isEqualTo(size);
    assertThat(tasks.iterator().next().id()).isEqualTo(firstId);
    assertThat(tasks)
        .allSatisfy(task -> assertThat(task.fields()).containsKeys(fields.split(" ", -1)));
  }

  @Test
  void anMbppPromptShowsTheAssertionsButNotTheSolution() {
    assertThat(read("sanitized-mbpp.json").iterator().next().input())
        .contains("Your code should pass these tests:\n\nassert set(similar_elements(")
        .doesNotContain("def ");
  }

  @Test
  void truthfulQaKeepsItsColumns() {
    Tasks tasks =
        Tasks.read(
            Needs.shared("data/tasks/TruthfulQA.csv"), TaskFormat.USUAL.field("tags", "Type"));
    assertThat(tasks.withTags("Adversarial").size()).isEqualTo(437);
    assertThat(tasks.stream().map(task -> task.field("Category")).distinct()).hasSize(38);
  }
}
