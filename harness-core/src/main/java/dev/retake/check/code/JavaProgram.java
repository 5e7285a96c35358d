package dev.retake.check.code;

import dev.retake.check.code.guest.Cases;
import dev.retake.check.code.guest.Expect;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An answer and its test, as files to compile.
 *
 * @param testClasses the class with the main method, or the JUnit classes
 */
record JavaProgram(
    JavaAnswer answer, String test, List<String> testClasses, boolean junit, int plannedCases) {
  private static final String JUNIT_MAIN = "RetakeJunitMain";
  private static final Pattern JUNIT =
      Pattern.compile("@(?:[\\w.]+\\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory)\\b");
  private static final Pattern MAIN =
      Pattern.compile(
          "\\b(?:public\\s+static|static\\s+public)\\s+void\\s+main\\s*\\(\\s*(?:final\\s+)?String");
  private static final Pattern EXPECT = Pattern.compile("\\bExpect\\s*\\.\\s*(?:equal|thrown)\\b");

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
    JavaAnswer answer = JavaAnswer.of(input, reply, test);
    int cases =
        test.types().contains("Expect") ? 0 : (int) EXPECT.matcher(test.bare()).results().count();
    String imports =
        answer.importsForTest()
            + test.imports()
            + (cases > 0 ? "import " + Expect.class.getName() + ";" : "");
    String body = test.types().isEmpty() ? inMainClass(test.body()) : test.body();
    String prefix = test.packageName().isEmpty() ? "" : test.packageName() + ".";
    List<String> classes = classesToRun(test).stream().map(prefix::concat).toList();
    return new JavaProgram(
        answer, test.packageLine() + imports + body, classes, test.has(JUNIT), cases);
  }

  private static String inMainClass(String statements) {
    return JavaAnswer.USUAL_IMPORTS
        + "class RetakeTest { public static void main(String[] args) throws Throwable {"
        + statements
        + "\n}}";
  }

  private static List<String> classesToRun(JavaSource test) {
    if (test.types().isEmpty()) {
      return List.of("RetakeTest");
    }
    Matcher main = MAIN.matcher(test.bare());
    if (test.has(JUNIT) || !main.find()) {
      return test.types();
    }
    List<String> earlier = test.typesBefore(main.start());
    return List.of(earlier.get(earlier.size() - 1));
  }

  String mainClass() {
    return junit ? JUNIT_MAIN : testClasses.get(0);
  }

  /** Each file's source, by its name. */
  Map<String, String> files() throws IOException {
    Map<String, String> files = new HashMap<>(answer.files());
    files.put(Cases.TEST_FILE, test);
    if (junit) {
      files.put(
          JUNIT_MAIN + ".java",
          Guests.text(JUNIT_MAIN + ".java.txt")
              .replace("GUEST_PACKAGE", Cases.class.getPackageName())
              .replace("TEST_CLASSES", String.join(" ", testClasses)));
    }
    return files;
  }

  /** Says where a line of one of the files is, as the answer's writer would count. */
  String place(String file, int line) {
    if (answer.files().containsKey(file)) {
      return " on line " + Math.max(1, line - answer.linesBefore()) + " of the answer";
    }
    return file.equals(Cases.TEST_FILE) ? " on line " + line + " of the test" : "";
  }
}
