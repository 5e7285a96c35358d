package dev.retake.sets.repair;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          LOOP_BOUND    # while (a < b) { a++; } return a;  # while (a <= b)
          COMPARISON    # return a == b ? a : b;            # a != b
          ARITHMETIC    # a += b; return a;                 # a -= b;
          LOGIC         # return a > 0 && b > 0 ? a : b;    # a > 0 || b > 0
          OFFSET        # return s.charAt(a);               # charAt(a - 1)
          INITIAL_VALUE # int n = 0; return n;              # int n = 1;
          CONSTANT      # return a * 6;                     # a * 60
          VARIABLE      # return a * 2 + a;                 # a * 2 + b
          CALL          # return Math.min(a, b);            # Math.max(a, b)
          GUARD         # return a / b;                     # if (b == 0)
          NUMERIC_TYPE  # return a * b;                     # (long) a * b
          ORDER         # a = b; b = 2; return a;           # b = 2; a = b;
          """)
  void proposesEachKind(EditKind kind, String body, String edited) {
    assertThat(edits(body))
        .anyMatch(edit -> edit.kind() == kind && edit.code().text().contains(edited));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          return (s + a).length();                          # s - a
          int n = a; return n + a;                          # n = n
          { int n = 1; a += n; } return a + b;              # return n
          int n = a; a = n; return a;                       # a = n; int n
          a++; b++; return a + b;                           # b++; a++
          return a + b;                                     # b + a
          return new java.util.HashSet<>().isEmpty() ? a : b; # isBlank
          """)
  void passesOverEditsThatCannotCompileOrChangeNothing(String body, String pointless) {
    assertThat(edits(body)).isNotEmpty().noneMatch(edit -> edit.code().text().contains(pointless));
  }

  private static List<CodeEdit> edits(String body) {
    var code =
        new Code("class Solution { static long f(int a, int b, String s) { " + body + " } }");
    return Program.editsOf(code, "An hour has 60 minutes.");
  }
}
