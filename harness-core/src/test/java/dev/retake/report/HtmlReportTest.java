package dev.retake.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.InfrastructureException;
import dev.retake.testing.Browser;
import dev.retake.testing.Needs;
import dev.retake.testing.Samples;
import dev.retake.trial.Arm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class HtmlReportTest {
  private static Browser browser;
  @TempDir Path folder;

  @BeforeAll
  static void start() {
    browser = Browser.start();
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.close();
    }
  }

  @AfterEach
  void pageWasQuiet() {
    assertThat(browser.problems()).isEmpty();
  }

  private void open(Results results) {
    results.writeReports(folder);
    browser.emulate(1280, 900, false);
    browser.open(folder.resolve("report.html"));
  }

  @Test
  void alfworldFiltersAgreeWithItsFigures() {
    open(Results.read(List.of(Needs.shared("data/runs/alfworld.outcomes.jsonl")), 7));

    assertThat(browser.text("h1")).isEqualTo("reflexion is better than base");
    assertThat(browser.text("#verdict"))
        .contains("75.4%", "91.8%", "24.7% (39/158)", "+9.3 to +23.1", "23 / 1");
    assertThat(browser.count("figure canvas")).isEqualTo(4);
    browser.click("figure summary");
    assertThat(browser.text("figure details tbody tr:first-child")).isEqualTo("1 62.7% 62.7%");
    assertThat(browser.text("figure details tbody tr:last-child")).isEqualTo("7 75.4% 91.8%");
    browser.click("#more");
    assertThat(browser.count("#grid tbody tr")).isEqualTo(125);
    browser.choose("show", "gained");
    assertThat(browser.text("#count")).isEqualTo("23 tasks of 134");
    browser.choose("show", "lost");
    assertThat(browser.text("#count")).isEqualTo("1 task of 134");
    browser.click("#grid td:last-child .chip");
    assertThat(browser.count("dialog .round")).isEqualTo(7);
    assertThat(browser.text("dialog header")).contains("unsolved", "round limit reached");
  }

  @Test
  void armsLinesEndWhereTheirLimitsDid() {
    open(Results.read(Needs.shared("data/runs/alfworld.outcomes.jsonl")));

    assertThat(browser.text("#differences .pill")).isEqualTo("unequal limits");
    for (String chart : List.of("figure:nth-child(1)", "figure:nth-child(2)")) {
      browser.click(chart + " summary");
      assertThat(browser.text(chart + " details").lines()).contains("7 75.4% 91.8%", "15 100%");
    }
  }

  @Test
  void ldbTrialOpensByKeyboardAndShowsEachChange() {
    open(Runs.ldb(folder));

    assertThat(browser.text("h1")).startsWith("feedback solved 147 of 164 trials");
    assertThat(browser.text("#diagnosis"))
        .contains("9 of 156 trials that passed the visible check failed the final one");
    browser.find("#search").sendKeys("humaneval/10");
    assertThat(browser.text("#count")).isEqualTo("11 tasks of 164");
    browser.find("#grid .chip").sendKeys(Keys.ENTER);
    assertThat(browser.count("dialog .round")).isEqualTo(11);
    assertThat(browser.count("dialog .diff ins")).isPositive();
    assertThat(browser.text("dialog"))
        .contains("assert make_palindrome('cat') == 'catac'", "Final check");
    browser.focused().sendKeys(Keys.ESCAPE);
    assertThat(browser.find("dialog").isDisplayed()).isFalse();
    assertThat(browser.focused().getDomAttribute("aria-label"))
        .startsWith("HumanEval/10, feedback");
  }

  @Test
  void pricedRunIsChartedInDollars() {
    open(
        Samples.experiment(4, Samples.paid(Samples.rightInRound(3)))
            .arms(Arm.SINGLE, Arm.RETRY)
            .build()
            .run(folder));

    browser.click("figure:nth-child(2) summary");
    assertThat(browser.text("figure:nth-child(2) details tbody").lines())
        .containsExactly("$0 0% 0%", "$0.02 0% 0%", "$0.06 0% 100%");
    assertThat(browser.text("#differences")).contains("$0.04 and 2.0 calls");
    browser.click("#grid .chip");
    assertThat(browser.text("dialog")).contains("150 tokens in, 50 out · $0.02", "question 1");
  }

  @Test
  void markupStaysText() {
    open(Runs.marked(folder));

    assertThat(browser.text("#verdict")).contains("<u>reflect");
    browser.click("[data-tag]");
    assertThat(browser.text("#grid")).contains("<b>0</script>|", "<i>\"tag");
    browser.click("#grid td:last-child .chip");
    assertThat(browser.text("dialog"))
        .contains(
            Runs.FORMULA + "\n" + Runs.MARKUP, "Cause " + Runs.MARKUP, "@team " + Runs.MARKUP);
    assertThat(browser.text("dialog del")).isEqualTo(Runs.MARKUP);
    assertThat(browser.text("dialog ins")).isEqualTo("second " + Runs.MARKUP);
    assertThat(browser.count("img, u")).isZero();
    assertThat(browser.script("return window.hacked")).isNull();
  }

  @Test
  void policyRefusesEvenARequestForAFileBesideThePage() throws IOException {
    open(Runs.marked(folder));
    Files.writeString(folder.resolve("beside.js"), "window.loaded = 1");

    Object outcome =
        browser.script(
            """
            const script = document.body.appendChild(document.createElement('script'));
            return new Promise(done => {
              script.onload = () => done('loaded');
              script.onerror = () => done('refused');
              script.src = 'beside.js';
            });\
            """);

    assertThat(outcome).isEqualTo("refused");
    assertThat(browser.problems()).anyMatch(problem -> problem.contains("Content Security Policy"));
    browser.open(folder.resolve("report.html"));
  }

  @Test
  void fitsAPhoneInTheDark() {
    Runs.marked(folder).writeReports(folder);
    browser.emulate(360, 740, true);
    browser.open(folder.resolve("report.html"));

    assertThat(
            browser.script(
                "return document.documentElement.scrollWidth -"
                    + " document.documentElement.clientWidth"))
        .isEqualTo(0L);
    assertThat(browser.find("body").getCssValue("background-color"))
        .isEqualTo("rgba(15, 18, 23, 1)");
  }

  @Test
  void filtersFindFlakyTasksErrorsTagsAndCauses() {
    open(
        Runs.once(
                Runs.tasks(6, "task"),
                request -> {
                  if (Runs.number(request) == 5) {
                    throw new InfrastructureException(
                        InfrastructureException.Kind.TRANSIENT, "The service is down.");
                  }
                  return Runs.number(request) > 1
                      || (Runs.number(request) == 1 && request.epoch() == 1);
                })
            .epochs(2)
            .pacing(pacing -> pacing.withBackoff(Duration.ofMillis(1)))
            .build()
            .run(folder));

    assertThat(browser.text("#verdict")).contains("incomplete");
    browser.choose("show", "flaky");
    assertThat(shownTasks()).isEqualTo(List.of("t1"));
    browser.choose("show", "error");
    assertThat(shownTasks()).isEqualTo(List.of("t5"));
    browser.click("#grid .chip");
    assertThat(browser.text("dialog")).contains("The service is down.", "not scored");
    browser.click("dialog header button");
    browser.click("[data-tag='even']");
    assertThat(shownTasks()).isEqualTo(List.of("t0", "t2", "t4"));
    assertThat(browser.text("#causes")).contains("It missed the mark on task …", "3 trials");
    browser.click("[data-cause]");
    assertThat(shownTasks()).isEqualTo(List.of("t0", "t1"));
  }

  @Test
  void gateShowsItsEvidenceAndNoRate() {
    open(Runs.gateTrials(folder, 2).withGate(Runs.block()));

    assertThat(browser.text("#verdict"))
        .contains("BLOCK (arm single)", "Broken: t0.", "8 of 10", "Open t0 in report.html.");
    assertThat(browser.text("figure"))
        .contains("Evidence by pass", "PASS threshold", "BLOCK threshold");
    assertThat(browser.text("main")).doesNotContain("%");
    browser.choose("show", "gained");
    assertThat(shownTasks()).isEqualTo(List.of("t3"));
  }

  @Test
  void severalRunsShowTheirTrendInOrderOfTime() {
    Runs.once(Runs.tasks(4, "task"), request -> Runs.number(request) < 1)
        .build()
        .run(folder.resolve("monday"));
    Runs.once(Runs.tasks(4, "task"), request -> Runs.number(request) < 3)
        .build()
        .run(folder.resolve("tuesday"));
    open(Results.read(folder.resolve("tuesday"), folder.resolve("monday")));

    assertThat(browser.text("#trend")).containsSubsequence("monday", "25.0%", "tuesday", "75.0%");
    assertThat(browser.text("figure h3")).isEqualTo("Trend");
  }

  @Test
  void largeRunKeepsItsFailuresAndSaysWhatItLeftOut() {
    Results results =
        Runs.once(Runs.tasks(200, "task"), request -> Runs.number(request) < 195)
            .build()
            .run(folder);
    TrialReports.write(results, new HtmlReport(results, 20, 4), folder);
    browser.open(folder.resolve("report.html"));

    assertThat(browser.text("#tasks"))
        .contains("lists 20 of 200 trials", "are only in the journal");
    assertThat(browser.text("#tags")).contains("97/100", "98/100");
    browser.choose("show", "unsolved");
    assertThat(shownTasks()).isEqualTo(List.of("t195", "t196", "t197", "t198", "t199"));
    browser.click("#grid .chip");
    assertThat(browser.text("dialog")).contains("t195", "only in the journal");
  }

  @Test
  void harnessPageShowsLessonsAndLineageAsText() {
    var facts = List.of(new HarnessReport.Fact("Managed block", "1 of 20 bullets"));
    browser.open(
        new HarnessReport(
                "repair",
                facts,
                List.of(
                    new HarnessReport.Lesson(
                        "a1", Runs.MARKUP, "promoted", 4, 7, 5, 1, "3 more tasks")),
                List.of(
                    new HarnessReport.Decision(
                        Instant.EPOCH,
                        "refused",
                        "Too little evidence.",
                        List.of(Runs.MARKUP),
                        List.of()),
                    new HarnessReport.Decision(
                        Instant.EPOCH.plusSeconds(60),
                        "promoted",
                        "The gate passed.",
                        List.of(),
                        facts)))
            .write(folder));

    assertThat(browser.text("#lessons"))
        .contains(Runs.MARKUP, "tier 4", "evidence 7", "3 more tasks");
    assertThat(browser.text("#lineage"))
        .containsSubsequence("00:01 UTC", "The gate passed.", "Too little evidence.", Runs.MARKUP);
  }

  private static Object shownTasks() {
    return browser.script(
        "return [...document.querySelectorAll('#grid td > span')].map(name => name.textContent)");
  }
}
