package dev.retake.check.code;

import dev.retake.check.code.guest.Expect;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An answer and its test, as two files to compile. Whatever is added goes on the first line or
 * before the answer, so that line numbers can be given as the answer's own.
 *
 * @param linesBefore the lines of the task's input that precede the answer in its file
 * @param testClasses the class with the main method, or the JUnit classes
 */
record JavaProgram(
    String answer,
    int linesBefore,
    String test,
    List<String> testClasses,
    boolean junit,
    int plannedCases) {
  private static final Pattern JUNIT =
      Pattern.compile("@(?:[\\w.]+\\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory)\\b");
  private static final Pattern MAIN =
      Pattern.compile(
          "\\b(?:public\\s+static|static\\s+public)\\s+void\\s+main\\s*\\(\\s*(?:final\\s+)?String");
  private static final Pattern EXPECT = Pattern.compile("\\bExpect\\s*\\.\\s*(?:equal|thrown)\\b");
  private static final Pattern OPEN_METHOD =
      Pattern.compile("(\\w+)\\s*\\([^()]*\\)[\\w\\s,.]*\\{\\s*\\z");
  private static final Pattern CODE_START =
      Pattern.compile("\\A\\s*(?:import|package|public|final|class)\\s");
  private static final String USUAL_IMPORTS = "import java.util.*;";

  static boolean usesJunit(String test) {
    return JavaSource.of(test).has(JUNIT);
  }

  /** Whether the test is statements, or has a class that can be run. */
  static boolean isRunnable(String test) {
    JavaSource source = JavaSource.of(test);
    return !source.bare().isBlank()
        && (source.has(JUNIT) || source.has(MAIN)) != source.types().isEmpty();
  }

  static JavaProgram of(String input, String reply, String testText) {
    JavaSource test = JavaSource.of(testText);
    JavaSource code = JavaSource.of(Reply.code(reply, Language.JAVA, testText));
    JavaSource prompt = JavaSource.of(input);
    Matcher method = OPEN_METHOD.matcher(prompt.bare());
    boolean continues = prompt.has(CODE_START) && prompt.depth() > 0 && method.find();
    String inherited = continues ? prompt.imports() : "";

    String before = "";
    String after = "";
    if (continues && Collections.disjoint(code.types(), prompt.types())) {
      boolean whole = declares(code, method.group(1));
      JavaSource head = whole ? JavaSource.of(beforeMember(prompt, method.start())) : prompt;
      before = head.body().stripTrailing() + "\n";
      // Unbalanced braces mean that the answer was cut off, which closing them would hide.
      after = code.depth() > 0 ? "" : "\n" + "}".repeat(Math.max(0, head.depth() + code.depth()));
    } else if (!continues
        && !code.types().contains("Solution")
        && declares(code, "\\w+")
        && code.types().isEmpty()) {
      before = "class Solution {\n";
      after = "\n}";
      inherited = USUAL_IMPORTS;
    }

    // The answer joins the test's package, unless the test refers to the answer's own.
    String own = code.packageName();
    boolean imported = !own.isEmpty() && test.bare().contains(own + ".");
    String body = code.body();
    if (code.types().contains("Main")
        && (test.types().isEmpty() || test.types().contains("Main"))
        && code.types().size() > 1) {
      body = body.replaceAll("\\bMain\\b", "AnswerMain");
    }
    String answer =
        header(imported ? own : test.packageName())
            + inherited
            + code.imports()
            + before
            + body
            + after;
    return withTest(
        answer,
        (int) before.lines().count(),
        test,
        inherited + (test.imports().isEmpty() ? code.imports() : ""));
  }

  private static JavaProgram withTest(
      String answer, int linesBefore, JavaSource test, String inherited) {
    int cases =
        test.types().contains("Expect") ? 0 : (int) EXPECT.matcher(test.bare()).results().count();
    String imports =
        inherited + test.imports() + (cases > 0 ? "import " + Expect.class.getName() + ";" : "");
    String body = test.body();
    List<String> classes = test.types();
    Matcher main = MAIN.matcher(test.bare());
    if (classes.isEmpty()) {
      imports += USUAL_IMPORTS;
      body =
          "class RetakeTest { public static void main(String[] args) throws Throwable {"
              + body
              + "\n}}";
      classes = List.of("RetakeTest");
    } else if (!test.has(JUNIT) && main.find()) {
      List<String> earlier = test.typesBefore(main.start());
      classes = List.of(earlier.get(earlier.size() - 1));
    }
    String prefix = test.packageName().isEmpty() ? "" : test.packageName() + ".";
    return new JavaProgram(
        answer,
        linesBefore,
        header(test.packageName()) + imports + body,
        classes.stream().map(prefix::concat).toList(),
        test.has(JUNIT),
        cases);
  }

  private static boolean declares(JavaSource code, String method) {
    return Pattern.compile(
            "[\\w>\\]]\\s+(?<!new\\s)"
                + method
                + "\\s*\\([^(){};]*\\)\\s*(?:throws[\\w\\s,.]+)?\\{")
        .matcher(code.outline())
        .find();
  }

  /** The prompt without its last, unfinished member. */
  private static String beforeMember(JavaSource prompt, int position) {
    int end =
        Stream.of('{', '}', ';')
            .mapToInt(mark -> prompt.bare().lastIndexOf(mark, position))
            .max()
            .orElseThrow();
    return prompt.text().substring(0, end + 1);
  }

  private static String header(String packageName) {
    return packageName.isEmpty() ? "" : "package " + packageName + ";";
  }
}
