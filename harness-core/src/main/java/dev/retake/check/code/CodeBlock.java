package dev.retake.check.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A fenced block of a reply.
 *
 * @param tag the language that its fence names, in lower case; empty if none
 */
record CodeBlock(String tag, String code) {
  private static final Pattern FENCE =
      Pattern.compile("(?<indent> *+)(?<fence>`{3,}+|~{3,}+) *+(?<tag>[\\w+#-]*+)[^`]*");
  private static final Pattern FENCE_AFTER_PROSE =
      Pattern.compile("(?m)(?<=[:.!*]) ?(?=```\\w+ *$)");
  private static final Pattern TAG_AS_FENCE =
      Pattern.compile("(?m)^(?:\\[/?PYTHON]|</?(?:code|answer|solution)>) *$");

  static List<CodeBlock> allIn(String reply, Language language) {
    List<String> lines = withPlainFences(reply, language).lines().toList();
    boolean beganAsCode = beginsAsCode(lines, language);
    List<CodeBlock> blocks = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      Matcher open = FENCE.matcher(lines.get(i));
      // An indented fence within bare code is part of a comment or a string.
      if (!open.matches() || (beganAsCode && !open.group("indent").isEmpty())) {
        continue;
      }
      int end = closingLine(lines, i, open);
      boolean unclosed = end == lines.size();
      if (beganAsCode && blocks.isEmpty() && unclosed && open.group("tag").isEmpty()) {
        // The reply continued a block that the prompt had opened.
        return List.of(new CodeBlock("", String.join("\n", lines.subList(0, i)) + "\n"));
      }
      blocks.add(of(open, lines.subList(i + 1, end), unclosed));
      i = end;
    }
    return blocks;
  }

  private static String withPlainFences(String reply, Language language) {
    boolean mayUseTags = !reply.contains("```") && !language.tags().isEmpty();
    return mayUseTags && !beginsAsCode(reply.lines().toList(), language)
        ? TAG_AS_FENCE.matcher(reply).replaceAll("```")
        : FENCE_AFTER_PROSE.matcher(reply).replaceAll("\n");
  }

  private static int closingLine(List<String> lines, int start, Matcher open) {
    int mostIndent = open.group("indent").length() + 3;
    Pattern close = Pattern.compile(" {0," + mostIndent + "}" + open.group("fence") + "[`~]*\\s*");
    int end = start + 1;
    while (end < lines.size() && !close.matcher(lines.get(end)).matches()) {
      end++;
    }
    return end;
  }

  private static CodeBlock of(Matcher open, List<String> lines, boolean unclosed) {
    String code = String.join("\n", lines).indent(-open.group("indent").length());
    // An unclosed block may have its fence at the end of its last line of code.
    int glued = unclosed ? code.indexOf(open.group("fence") + "\n") : -1;
    return new CodeBlock(
        open.group("tag").toLowerCase(Locale.ROOT),
        glued < 0 ? code : code.substring(0, glued) + "\n");
  }

  private static boolean beginsAsCode(List<String> lines, Language language) {
    String first = lines.stream().filter(line -> !line.isBlank()).findFirst().orElse("");
    return !FENCE.matcher(first).matches()
        && !Prose.isSentence(first.strip())
        && language.opening().matcher(first).lookingAt();
  }
}
