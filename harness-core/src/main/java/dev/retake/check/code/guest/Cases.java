package dev.retake.check.code.guest;

/** Reports cases and exceptions as they happen, so that a failure can't be taken back. */
public final class Cases {
  public static final String ANSWER_FILE = "Answer.java";
  public static final String TEST_FILE = "Test.java";

  private static int linesBeforeAnswer;

  private Cases() {}

  static void locate(int linesBefore) {
    linesBeforeAnswer = linesBefore;
  }

  public static void plan(long cases) {
    Wire.send("planned ", Long.toString(cases));
  }

  /** For a fault of the test, which says nothing about the answer. */
  public static void broken(String why) {
    Wire.send("broken ", why);
  }

  public static void begin(String label) {
    Wire.send("case ", cut(label, 100));
  }

  public static void pass() {
    Wire.send("passed", "");
  }

  public static void fail(String why) {
    Wire.send("failed ", why);
  }

  public static void threw(Throwable thrown) {
    fail("threw ".concat(describe(thrown)));
  }

  /** For an exception outside any case. */
  public static void abort(Throwable thrown) {
    Wire.send("problem Threw ", describe(thrown));
  }

  static String describe(Throwable thrown) {
    Throwable cause =
        thrown instanceof ExceptionInInitializerError && thrown.getCause() != null
            ? thrown.getCause()
            : thrown;
    StringBuilder text = new StringBuilder(cut(cause.toString(), 200));
    int line = lineIn(cause, ANSWER_FILE, linesBeforeAnswer);
    if (line > 0) {
      return text.append(" on line ").append(line).append(" of the answer").toString();
    }
    line = lineIn(cause, TEST_FILE, 0);
    return (line > 0 ? text.append(" on line ").append(line).append(" of the test") : text)
        .toString();
  }

  private static int lineIn(Throwable thrown, String file, int skipped) {
    for (StackTraceElement frame : thrown.getStackTrace()) {
      if (file.equals(frame.getFileName()) && frame.getLineNumber() > skipped) {
        return frame.getLineNumber() - skipped;
      }
    }
    return 0;
  }

  static String cut(String text, int length) {
    return text.length() > length ? text.substring(0, length).concat("...") : text;
  }
}
