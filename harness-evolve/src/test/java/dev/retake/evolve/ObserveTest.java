package dev.retake.evolve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Reflection;
import dev.retake.agent.ToolCall;
import dev.retake.check.CheckResult;
import dev.retake.evolve.internal.ledger.Insight;
import dev.retake.evolve.internal.ledger.Ledger;
import dev.retake.evolve.internal.ledger.Observation;
import dev.retake.evolve.internal.store.Disk;
import dev.retake.experiment.Experiment;
import dev.retake.gate.Gate;
import dev.retake.input.BadInputException;
import dev.retake.task.Task;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObserveTest extends InWorkshop {
  private List<Observation> ledger() {
    List<Observation> all = new ArrayList<>();
    new Ledger(shop.state("")).forEach(all::add);
    return all;
  }

  @Test
  void aRunIsEnteredOnceWithItsRouteAndScoresButNoText() {
    shop.experiment =
        builder ->
            builder.agent(
                request ->
                    shop.answer(request)
                        .withToolCalls(
                            List.of(
                                ToolCall.of("transfer_to_billing", "{}"),
                                ToolCall.of("search", "{}"))));
    shop.experiment().run(folder.resolve("run"));

    assertThat(shop.harness().observe(folder.resolve("run"))).isEqualTo(50);
    assertThat(shop.harness().observe(folder.resolve("run/journal.jsonl"))).isZero();
    assertThat(ledger())
        .filteredOn(each -> each.arm().equals("reflect"))
        .hasSize(25)
        .allSatisfy(
            each -> {
              assertThat(each.scores()).containsExactly(0.0, 1.0);
              assertThat(each.delegations())
                  .containsExactly("transfer_to_billing", "transfer_to_billing");
              assertThat(each.calls()).isEqualTo(3);
              assertThat(each.costUsd()).isNull();
              assertThat(each.solved()).isTrue();
            });
    assertThat(shop.read(".retake/harness/ledger.jsonl"))
        .doesNotContain("Lisbon", "delivered", "UNIT-");
  }

  @Test
  void aReflectionLosesTheSentencesThatCopyItsTask() {
    Task task =
        Task.of(
            "t",
            "请把订单里的收货地址改成上海市浦东新区世纪大道。 Then refund the blue kettle that Ada bought on Monday.",
            "41.50");
    var reflection =
        new Reflection(
            "It missed the blue kettle that Ada bought on Monday.",
            "Say 41.50. Confirm each change. 把订单里的收货地址改成上海市。",
            "");
    shop.harness().observe(Episode.of(task).round(CheckResult.fail("Ada")).reflection(reflection));

    assertThat(ledger().get(0).insights())
        .containsExactly(new Insight("", "Confirm each change.", "unknown", Insight.Effect.NONE));
  }

  @Test
  void digestsAreKeyed() {
    var other = new Workshop(folder.resolve("other"));
    Stream.of(shop, other)
        .forEach(
            each -> each.harness().observe(Workshop.episode("Hello", Topic.UNIT.reflection())));

    assertThat(other.read(".retake/harness/ledger.jsonl"))
        .contains("\"request\"")
        .doesNotContain(ledger().get(0).request());
  }

  @Test
  void canaryTrialsNeverEnterTheLedger() {
    Experiment onCanary = shop.experiment().toBuilder().tasks(Workshop.canary()).build();
    onCanary.run(folder.resolve("plain"));
    Gate.builder(onCanary)
        .build()
        .judge(onCanary, folder.resolve("baseline"), folder.resolve("gate"));
    Disk.replace(folder.resolve("copy.jsonl"), Disk.read(folder.resolve("gate/journal.jsonl")));
    Harness harness = shop.harness();

    assertThatThrownBy(() -> harness.observe(folder.resolve("gate")))
        .hasMessageContaining("run for a gate or a baseline");
    assertThatThrownBy(() -> harness.dryRun(List.of(folder.resolve("gate/journal.jsonl"))))
        .hasMessageContaining("run for a gate");
    assertThatThrownBy(() -> harness.observe(folder.resolve("baseline")))
        .isInstanceOf(BadInputException.class);
    assertThatThrownBy(() -> harness.observe(folder.resolve("copy.jsonl")))
        .hasMessageContaining("aren't canary trials");
    assertThatThrownBy(() -> harness.observe(folder.resolve("plain")))
        .hasMessageContaining("not in the development set");
    assertThat(
            harness.observe(
                Workshop.episode(
                    "secret riddle  number 3 about owls and lanterns\n", Topic.UNIT.reflection())))
        .isFalse();
    assertThat(ledger()).isEmpty();
  }

  @Test
  void evidenceIsByDistinctTaskAndEffectsAreWhatTheNextRoundDid() {
    Harness harness = shop.harness();
    Reflection reflection = Topic.UNIT.reflection();
    CheckResult half = CheckResult.fail("").withScore(0.5);
    harness.observe(
        Episode.of("one task")
            .round(half)
            .reflection(reflection)
            .round(half)
            .reflection(reflection)
            .round(CheckResult.pass()));
    harness.observe(
        Episode.of("ONE  task").round(half).reflection(reflection).round(CheckResult.fail("")));
    harness.observe(
        Episode.of("another")
            .round(CheckResult.fail(""))
            .reflection(reflection)
            .round(half)
            .reflection(reflection));

    assertThat(harness.lessons())
        .singleElement()
        .extracting(Lesson::tasks, Lesson::helpful, Lesson::harmful)
        .containsExactly(2, 2, 1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1|Forgot units.|Always state the units.|Other words.|State the unit.",
        "1|The total was rounded too early.|Round at the end.|Totals were rounded early.|Delay"
            + " rounding until the final step.",
        "1|没有换算单位。|回答前先检查单位换算。|单位错误。|回答之前要先检查单位的换算。",
        "2|Precision.|Round the result to cents.|Precision.|Never round the result to cents.",
        "2|Style.|Use tabs, not spaces.|Style.|Use spaces, not tabs.",
        "2|Order.|Validate input before saving the record.|Order.|Validate input after saving the"
            + " record.",
        "2|精度。|对结果进行四舍五入。|精度。|不要对结果进行四舍五入。",
        "2|The answer was wrong.|State the unit.|The answer was wrong.|Cite a source."
      })
  void nearDuplicatesMergeButNegationsDoNot(
      int lessons, String cause, String fix, String otherCause, String otherFix) {
    shop.teach(new Reflection(cause, fix, ""), 1);
    shop.teach(new Reflection(otherCause, otherFix, ""), 1);

    assertThat(shop.harness().lessons()).hasSize(lessons);
  }

  @Test
  void aTornLastLineIsDroppedAndManyThreadsMayWrite() throws IOException {
    shop.teach(Topic.UNIT, 1);
    Files.writeString(
        shop.state("ledger.jsonl"), "{\"format\":1,\"id\":\"单", StandardOpenOption.APPEND);
    assertThat(ledger()).hasSize(1);

    List<Thread> threads =
        Stream.generate(() -> new Thread(() -> shop.teach(Topic.UNIT, 10))).limit(4).toList();
    threads.forEach(Thread::start);
    assertThat(threads).allSatisfy(Thread::join);
    assertThat(shop.harness().lessons().get(0).tasks()).isEqualTo(41);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\n\n", "\r\n \r\n"})
  void noObservationIsLostToHowAnEditorEndsTheLedger(String ending) throws IOException {
    shop.teach(Topic.UNIT, 2);
    Path file = shop.state("ledger.jsonl");
    Files.writeString(file, Files.readString(file).strip() + ending);
    assertThat(shop.harness().lessons().get(0).tasks()).isEqualTo(2);

    shop.teach(Topic.UNIT, 1);
    assertThat(shop.harness().lessons().get(0).tasks()).isEqualTo(3);
    assertThat(new Ledger(shop.state("")).size()).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\r\n", "\r"})
  void ledgerWithOtherLineEndsIsReadWhole(String lineEnd) throws IOException {
    shop.teach(Topic.UNIT, 2);
    Path file = shop.state("ledger.jsonl");
    Files.writeString(file, Files.readString(file).replace("\n", lineEnd));

    shop.teach(Topic.UNIT, 1);

    assertThat(shop.harness().lessons().get(0).tasks()).isEqualTo(3);
  }

  @Test
  void aLostKeyIsRefusedRatherThanCountingTasksTwice() throws IOException {
    shop.teach(Topic.UNIT, 1);
    Files.delete(shop.state("ledger.key"));

    assertThatThrownBy(() -> shop.teach(Topic.UNIT, 1))
        .hasMessageContaining("ledger.key is missing");
    assertThat(shop.harness().doctor()).singleElement().asString().contains("ledger.key");
  }
}
