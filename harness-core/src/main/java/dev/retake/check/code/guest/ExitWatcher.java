package dev.retake.check.code.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/** A Java agent that fails the JVM if the answer ends it while a test is running. */
public final class ExitWatcher extends Thread {
  // A stack frame names its file without the folder.
  private final Set<String> tests;
  private final Set<String> answers;

  private ExitWatcher(Path notes) throws IOException {
    tests = fileNames(notes.resolve("tests"));
    answers = fileNames(notes.resolve("answers"));
  }

  public static void premain(String notes) throws IOException {
    Runtime.getRuntime().addShutdownHook(new ExitWatcher(Path.of(notes)));
  }

  private static Set<String> fileNames(Path list) throws IOException {
    Set<String> names = new HashSet<>();
    for (String line : Files.readAllLines(list)) {
      names.add(line.substring(line.lastIndexOf('/') + 1));
    }
    return names;
  }

  @Override
  public void run() {
    Collection<StackTraceElement[]> stacks = Thread.getAllStackTraces().values();
    boolean testRuns =
        stacks.stream().flatMap(Stream::of).map(ExitWatcher::fileOf).anyMatch(tests::contains);
    if (testRuns && stacks.stream().anyMatch(this::exitsFromTheAnswer)) {
      // The test may have replaced System.err.
      new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8)
          .println("The answer exited before the tests ended.");
      Runtime.getRuntime().halt(1);
    }
  }

  private boolean exitsFromTheAnswer(StackTraceElement[] stack) {
    return Stream.of(stack)
        .dropWhile(frame -> !frame.getClassName().equals("java.lang.Shutdown"))
        .map(ExitWatcher::fileOf)
        .takeWhile(file -> !tests.contains(file))
        .anyMatch(answers::contains);
  }

  /** The JDK has files such as Main.java too, which must not be taken for the folder's. */
  private static String fileOf(StackTraceElement frame) {
    boolean ofTheJdk = String.valueOf(frame.getModuleName()).matches("(java|jdk)\\..*");
    return ofTheJdk ? "/" : String.valueOf(frame.getFileName());
  }
}
