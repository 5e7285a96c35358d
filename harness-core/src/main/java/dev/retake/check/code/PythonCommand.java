package dev.retake.check.code;

import dev.retake.sandbox.Sandbox;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Has a command that is a Python test run give proof of its end, as no other program can. */
final class PythonCommand {
  private static final Pattern PYTHON = Pattern.compile("(?:.*/)?python(?:3[.\\d]*)?");
  private static final Pattern TEST_RUN =
      Pattern.compile("(?s)(?:[^-]\\S*\\.py|-m (?:unittest|pytest))(?: .*)?");
  private static final Pattern PLAIN_WORDS = Pattern.compile("[\\w ./-]+");

  private PythonCommand() {}

  /** The same run, through the script that prints the secret; empty for any other command. */
  static Optional<List<String>> proving(List<String> command, Sandbox sandbox) {
    boolean plainLine =
        command.size() == 3
            && command.subList(0, 2).equals(List.of("sh", "-c"))
            && PLAIN_WORDS.matcher(command.get(2)).matches();
    List<String> words =
        new ArrayList<>(plainLine ? List.of(command.get(2).strip().split(" +", -1)) : command);
    int first = 1 + (int) words.stream().skip(1).takeWhile(word -> word.matches("-[uB]+")).count();
    if (!PYTHON.matcher(words.get(0)).matches()
        || !TEST_RUN.matcher(String.join(" ", words.subList(first, words.size()))).matches()) {
      return Optional.empty();
    }
    words.add(first, sandbox.pathOf(Guests.folder()) + "/retake_script.py");
    return Optional.of(words);
  }
}
