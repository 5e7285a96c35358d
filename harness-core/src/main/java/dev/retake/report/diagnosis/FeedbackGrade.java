package dev.retake.report.diagnosis;

import dev.retake.input.Text;
import java.util.Set;
import java.util.regex.Pattern;

/** How much a check's feedback gives an agent to go on, judged by its wording. */
enum FeedbackGrade {
  VERDICT_ONLY("verdict only"),
  MESSAGE("message"),
  FAILING_CASE("failing case"),
  STRUCTURED("structured");

  private static final Pattern CASE =
      Pattern.compile(
          "(?is)\\bexpect.{1,300}?\\b(got|was|actual|found|to be)\\b|\\bassert[ (]|failed"
              + " case|traceback|\\bline \\d|\\.\\w+:\\d");
  private static final Pattern FIELDS = Pattern.compile("^\\s*[\\[{]\\s*[{\"]|\\d+ of \\d+ ");
  private static final Set<String> VERDICT =
      Stems.of(
          """
          wrong incorrect correct fail fails failed failure pass passed error invalid bad try again \
          answer reply output result final number value check test tests assertion expected expecting \
          actual true false hidden differs match exactly equal pattern lacks something state 错误 答案错误 不正确 失败\
          """);

  private final String label;

  FeedbackGrade(String label) {
    this.label = label;
  }

  static FeedbackGrade of(String feedback) {
    String text = Text.tail(feedback, 800);
    if (VERDICT.containsAll(Stems.of(text))) {
      return VERDICT_ONLY;
    }
    if (FIELDS.matcher(text).find()) {
      return STRUCTURED;
    }
    return CASE.matcher(text).find() ? FAILING_CASE : MESSAGE;
  }

  @Override
  public String toString() {
    return label;
  }
}
