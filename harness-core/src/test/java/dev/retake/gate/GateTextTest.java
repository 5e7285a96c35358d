package dev.retake.gate;

import static dev.retake.gate.Canaries.SOLVES_ALL;
import static dev.retake.gate.Canaries.gate;
import static dev.retake.gate.Canaries.solving;
import static dev.retake.gate.Canaries.tasks;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Answer;
import dev.retake.agent.InfrastructureException;
import dev.retake.report.GateReport.TaskChange;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import java.net.ConnectException;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Element;

/** What a verdict says, on the console and in the files that CI publishes. */
class GateTextTest extends AfterABaseline {

  @ParameterizedTest
  @EnumSource(names = {"PERMANENT", "FATAL"})
  void errorThatQuotesACanaryStaysOutOfThePublishedVerdict(InfrastructureException.Kind kind) {
    GateResult result =
        judge(
            request -> {
              throw new InfrastructureException(kind, "Rejected: " + request.prompt());
            });

    assertThat(result.toString()).contains("Error:    Rejected: Secret question");
    assertThat(result.report().reason()).contains("met an error").doesNotContain("Secret");
    for (String name : List.of("gate.md", "gate.xml")) {
      assertThat(out.resolve(name))
          .content()
          .contains("met an error", "only on the console")
          .doesNotContain("Secret");
    }
  }

  @Test
  void taskIdsStayTextInEveryFormat() throws Exception {
    String id = "</failure>[x](y) <b>&\u001b[2J\uffff";
    tasks.add(Task.of(id, "Another question", "yes"));
    gate(tasks, request -> Answer.of("yes")).build().record(baseline);

    GateResult result = judge(request -> Answer.of(request.task().equals(id) ? "no" : "yes"));

    assertThat(result.toString()).doesNotContain("\u001b");
    assertThat(result.toMarkdown()).doesNotContain("<b>", "[x]");
    var xml =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(out.resolve("gate.xml").toFile());
    assertThat(((Element) xml.getElementsByTagName("failure").item(0)).getAttribute("message"))
        .contains("</failure>[x](y) <b>&");
  }

  @ParameterizedTest
  @CsvSource({
    "yes, 0, 0, system-out, PASS",
    "no, 1, 0, failure, BLOCK",
    ", 0, 1, error, INCONCLUSIVE"
  })
  void xmlCountsAsCiServersExpect(
      String answer, String failures, String errors, String element, String verdict)
      throws Exception {
    judge(
        request -> {
          if (answer == null) {
            throw new ConnectException();
          }
          return Answer.of(answer);
        });

    Element suite =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(out.resolve("gate.xml").toFile())
            .getDocumentElement();
    var testCase = (Element) suite.getFirstChild();
    assertThat(Stream.of("tests", "failures", "errors").map(suite::getAttribute))
        .containsExactly("1", failures, errors);
    assertThat(testCase.getAttribute("name")).isEqualTo("single");
    assertThat(testCase.getFirstChild().getNodeName()).isEqualTo(element);
    assertThat(testCase.getTextContent()).startsWith(verdict + ": arm");
  }

  @Test
  void tasksThatMovedByAHalfAreListedFurthestFirst() {
    // Of their 8 baseline trials, t0 to t4 pass 4, 0, 5, 4 and 3.
    int[] passed = {4, 0, 5, 4, 3};
    gate(tasks, solving((task, epoch) -> task >= passed.length || epoch % 8 < passed[task]))
        .baselineEpochs(8)
        .build()
        .record(baseline);

    GateResult result = judge(solving((task, epoch) -> task != 3 && task != 4));

    assertThat(result.passed()).isTrue();
    assertThat(result.report().gained()).extracting(TaskChange::task).containsExactly("t1", "t0");
    assertThat(result.report().lost()).extracting(TaskChange::task).containsExactly("t3");
  }

  @Test
  void longListsAreCut() {
    assertThat(judge(solving((task, epoch) -> task >= 23)).reasons().get(0))
        .endsWith("t19 and 3 more.");
  }

  @Test
  void onlyCaveatsThatApplyAreNoted() {
    Gate gate =
        gate(tasks, SOLVES_ALL).development(Tasks.of(Task.of("other", "Something else"))).build();

    assertThat(gate.judge(baseline, out).notes())
        .containsExactly("This set has judged 1 candidate here so far, with 1 declared.");
    assertThat(judge(SOLVES_ALL).toString())
        .contains("declare them as candidates", "No development set is named")
        .doesNotContain("on the baseline");
  }

  @Test
  void changedSetBeginsItsCountOfCandidatesAfresh() {
    judge(SOLVES_ALL);
    tasks.set(0, tasks.get(0).with("note", "edited"));
    Gate gate = gate(tasks, SOLVES_ALL).build();
    gate.record(baseline);

    assertThat(gate.judge(baseline, folder.resolve("later")).candidatesJudged()).isEqualTo(1);
  }
}
