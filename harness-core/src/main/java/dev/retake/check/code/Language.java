package dev.retake.check.code;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What is needed to find a language's code in a reply.
 *
 * @param tags the names that it has after a fence; empty for any language
 * @param definition finds what a piece of code defines, as group 1
 * @param opening a line that begins code
 */
record Language(Set<String> tags, Pattern definition, Pattern opening) {
  static final Language PYTHON =
      new Language(
          Set.of("python", "python3", "py"),
          Pattern.compile("(?m)^(?:async def|def|class) +(\\w+)"),
          Pattern.compile(
              String.join(
                  "|",
                  "(?:async def|def|class|import) ",
                  "from \\S+ import ",
                  "@\\w",
                  "return\\b",
                  "\\h+[^-*\\s\\d]",
                  "\\w+ = ")));

  static final Language JAVA =
      new Language(
          Set.of("java"),
          Pattern.compile(
              "(?m)^(?:(?:public|final|abstract|sealed) )*+"
                  + "(?:class|interface|enum|record) +(\\w+)"),
          Pattern.compile("(?:import|package|public|private|class) |@\\w|/[/*]|}|.*[{;]\\s*$"));

  /** Any file's content: only fences mark it. */
  private static final Language ANY =
      new Language(Set.of(), Pattern.compile("(?!)()"), Pattern.compile(""));

  static Language ofFile(String name) {
    return name.endsWith(".py") ? PYTHON : name.endsWith(".java") ? JAVA : ANY;
  }

  Set<String> definedIn(String code) {
    return definition
        .matcher(code)
        .results()
        .map(found -> found.group(1))
        .collect(Collectors.toSet());
  }
}
