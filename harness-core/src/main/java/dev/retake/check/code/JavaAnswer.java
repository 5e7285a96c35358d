package dev.retake.check.code;

import dev.retake.check.code.guest.Cases;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The code of a reply as source files, completed from the task's input where it needs that. What is
 * added goes on the first line or before the code, so that line numbers can be given as its own.
 *
 * @param linesBefore the lines that precede the code in each file
 * @param importsForTest what a test may rely on without importing it
 */
record JavaAnswer(Map<String, String> files, int linesBefore, String importsForTest) {
  static final String USUAL_IMPORTS = "import java.util.*;";

  /** Another file of the same name, so that its stack frames are known as the answer's too. */
  private static final String TYPES_FILE = "Answer/" + Cases.ANSWER_FILE;

  private static final Pattern OPEN_METHOD =
      Pattern.compile("(\\w+)\\s*\\([^()]*\\)[\\w\\s,.]*\\{\\s*\\z");
  private static final Pattern CODE_START =
      Pattern.compile("\\A\\s*(?:import|package|public|final|class)\\s");

  /** What goes around the code. */
  private record Frame(String imports, String before, String after) {}

  private static final Frame NONE = new Frame("", "", "");
  private static final Frame SOLUTION = new Frame(USUAL_IMPORTS, "class Solution {\n", "\n}");

  static JavaAnswer of(String input, String reply, JavaSource test) {
    JavaSource code = JavaSource.of(Reply.code(reply, Language.JAVA, test.text()));
    Frame frame =
        continuing(JavaSource.of(input), code)
            .orElseGet(() -> isBareMethods(code) ? SOLUTION : NONE);
    // The answer joins the test's package, unless the test refers to the answer's own.
    boolean imported =
        !code.packageName().isEmpty() && test.bare().contains(code.packageName() + ".");
    String header = (imported ? code : test).packageLine() + frame.imports() + code.imports();
    String body = withoutClashingMain(code, test);

    Map<String, String> files = new HashMap<>();
    if (frame.equals(SOLUTION)) {
      JavaSource whole = JavaSource.of(body);
      if (whole.hasHelperTypeNamedIn(test)) {
        files.put(TYPES_FILE, header + "\n" + whole.onlyHelperTypes());
        body = whole.withoutHelperTypes();
      } else {
        body = whole.withStaticHelperTypes();
      }
    }
    files.put(Cases.ANSWER_FILE, header + frame.before() + body + frame.after());
    return new JavaAnswer(
        files,
        (int) frame.before().lines().count(),
        frame.imports() + (test.imports().isEmpty() ? code.imports() : ""));
  }

  /** Empty unless the prompt is code that ends in an unfinished method. */
  private static Optional<Frame> continuing(JavaSource prompt, JavaSource code) {
    Matcher method = OPEN_METHOD.matcher(prompt.bare());
    if (!prompt.has(CODE_START) || prompt.depth() <= 0 || !method.find()) {
      return Optional.empty();
    }
    if (!Collections.disjoint(code.types(), prompt.types())) {
      return Optional.of(new Frame(prompt.imports(), "", ""));
    }
    JavaSource head =
        code.declares(method.group(1)) ? beforeMember(prompt, method.start()) : prompt;
    // Unbalanced braces mean that the answer was cut off, which closing them would hide.
    String after =
        code.depth() > 0 ? "" : "\n" + "}".repeat(Math.max(0, head.depth() + code.depth()));
    return Optional.of(new Frame(prompt.imports(), head.body().stripTrailing() + "\n", after));
  }

  /** The prompt without its last, unfinished member. */
  private static JavaSource beforeMember(JavaSource prompt, int position) {
    int end =
        Stream.of('{', '}', ';')
            .mapToInt(mark -> prompt.bare().lastIndexOf(mark, position))
            .max()
            .orElseThrow();
    return JavaSource.of(prompt.text().substring(0, end + 1));
  }

  private static boolean isBareMethods(JavaSource code) {
    return !code.types().contains("Solution") && code.declares("\\w+");
  }

  /** A demonstration beside the solution would have the test's name. */
  private static String withoutClashingMain(JavaSource code, JavaSource test) {
    boolean clashes =
        code.types().contains("Main")
            && code.types().size() > 1
            && (test.types().isEmpty() || test.types().contains("Main"));
    return clashes ? code.body().replaceAll("\\bMain\\b", "AnswerMain") : code.body();
  }
}
