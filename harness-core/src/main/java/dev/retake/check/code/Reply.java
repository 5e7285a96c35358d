package dev.retake.check.code;

import dev.retake.input.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Takes the code out of a reply that may have fences, prose or reasoning around it. */
final class Reply {
  private static final Pattern FENCE = Pattern.compile("( *+)(`{3,}+|~{3,}+) *+([\\w+#-]*+)[^`]*");
  private static final Pattern FENCE_AFTER_PROSE =
      Pattern.compile("(?m)(?<=[:.!*]) ?(?=```\\w+ *$)");
  private static final Pattern SENTENCE =
      Pattern.compile("\\**[A-Z][A-Za-z']*[,!.:]?\\**(?: [A-Za-z`'\"*].*)?(?<![{};(,\\\\])");
  private static final Pattern STATEMENT = Pattern.compile("^[\\w, *]+=|[{;] *//");
  private static final Pattern ONLY_IMPORTS = Pattern.compile("(?:import |from |#|//).*|\\s*");
  private static final Pattern PARAGRAPH = Pattern.compile("(?<=\\n\\n)(?=[\\w@#/])");
  private static final Pattern TAG_AS_FENCE =
      Pattern.compile("(?m)^(?:\\[/?PYTHON]|</?(?:code|answer|solution)>) *$");
  private static final Pattern NO_BODY = Pattern.compile("(?:[:{]|\\.\\.\\.|\\bpass)\\s*+\\z");

  private record Block(String tag, String code) {}

  private Reply() {}

  /** The code. Of several blocks, it is the last that defines a name which {@code test} uses. */
  static String code(String reply, Language language, String test) {
    String text = Text.afterThinking(reply.replace("\r\n", "\n").replace("\uFEFF", ""));
    String inline = text.strip();
    if (inline.matches("`[^`\n]+`")) {
      return inline.substring(1, inline.length() - 1);
    }
    boolean mayUseTags = !text.contains("```") && !language.tags().isEmpty();
    String fenced =
        mayUseTags && !beginsAsCode(text.lines().toList(), language)
            ? TAG_AS_FENCE.matcher(text).replaceAll("```")
            : FENCE_AFTER_PROSE.matcher(text).replaceAll("\n");
    List<Block> blocks = blocks(fenced, language);
    if (blocks.isEmpty()) {
      return withoutProse(text, language);
    }
    List<String> tagged = codeOf(blocks, tag -> language.tags().contains(tag));
    List<String> likely = codeOf(blocks, tag -> tag.isEmpty() || language.tags().contains(tag));
    List<String> all =
        likely.isEmpty() || language.tags().isEmpty() ? codeOf(blocks, tag -> true) : likely;
    Set<String> used = words(test);
    for (int i = all.size() - 1; i >= 0; i--) {
      Set<String> defined = new HashSet<>(language.definedIn(all.get(i)));
      // A demonstration has a Main too.
      defined.removeAll(language.definedIn(test));
      if (!Collections.disjoint(defined, used) && !isSignature(all.get(i))) {
        return withHelpers(all, i, language, used);
      }
    }
    return likeliest(tagged.isEmpty() ? all : tagged);
  }

  private static boolean isSignature(String block) {
    return block.strip().lines().count() <= 2 && NO_BODY.matcher(block).find();
  }

  /** A usage example returns nothing, a quotation is short, and a fix follows what it replaces. */
  private static String likeliest(List<String> blocks) {
    List<String> returning = blocks.stream().filter(b -> words(b).contains("return")).toList();
    String longest =
        Collections.max(
            returning.isEmpty() ? blocks : returning, Comparator.comparing(String::length));
    return returning.stream()
        .filter(block -> 2 * block.length() >= longest.length())
        .reduce(longest, (earlier, later) -> later);
  }

  /** Adds the other blocks that hold imports, or define what is used and not yet defined. */
  private static String withHelpers(
      List<String> blocks, int main, Language language, Set<String> used) {
    Deque<String> kept = new ArrayDeque<>(List.of(blocks.get(main)));
    Set<String> defined = new HashSet<>(language.definedIn(blocks.get(main)));
    defined.add("Main");
    Set<String> wanted = new HashSet<>(used);
    wanted.addAll(words(blocks.get(main)));
    for (int i = blocks.size() - 1; i >= 0; i--) {
      String block = blocks.get(i);
      Set<String> names = language.definedIn(block);
      boolean imports = i < main && block.lines().allMatch(ONLY_IMPORTS.asMatchPredicate());
      if (imports
          || (i != main
              && Collections.disjoint(names, defined)
              && !Collections.disjoint(names, wanted))) {
        kept.addFirst(block);
        defined.addAll(names);
        wanted.addAll(words(block));
      } else if (i < main && names.stream().anyMatch(n -> calls(kept, n) && !defined.contains(n))) {
        // An earlier version, whose helpers the last one still uses.
        String helpers = helpersIn(block, language, defined);
        kept.addFirst(helpers);
        defined.addAll(language.definedIn(helpers));
      }
    }
    return String.join("\n", kept);
  }

  private static boolean calls(Deque<String> blocks, String name) {
    return blocks.stream().anyMatch(block -> block.contains(name + "("));
  }

  /** A block's imports and definitions, without those that have been replaced. */
  private static String helpersIn(String block, Language language, Set<String> replaced) {
    return PARAGRAPH
        .splitAsStream(block)
        .filter(
            part ->
                language.definedIn(part).isEmpty()
                    ? part.lines().allMatch(ONLY_IMPORTS.asMatchPredicate())
                    : Collections.disjoint(language.definedIn(part), replaced))
        .collect(Collectors.joining());
  }

  private static Set<String> words(String code) {
    return new HashSet<>(Arrays.asList(code.split("\\W+", -1)));
  }

  private static List<String> codeOf(List<Block> blocks, Predicate<String> tags) {
    return blocks.stream().filter(block -> tags.test(block.tag())).map(Block::code).toList();
  }

  private static List<Block> blocks(String text, Language language) {
    List<Block> blocks = new ArrayList<>();
    List<String> lines = text.lines().toList();
    boolean beganAsCode = beginsAsCode(lines, language);
    for (int i = 0; i < lines.size(); i++) {
      Matcher open = FENCE.matcher(lines.get(i));
      // An indented fence within bare code is part of a comment or a string.
      if (!open.matches() || (beganAsCode && !open.group(1).isEmpty())) {
        continue;
      }
      int indent = open.group(1).length();
      Pattern close = Pattern.compile(" {0," + (indent + 3) + "}" + open.group(2) + "[`~]*\\s*");
      int end = i + 1;
      while (end < lines.size() && !close.matcher(lines.get(end)).matches()) {
        end++;
      }
      if (beganAsCode && blocks.isEmpty() && end == lines.size() && open.group(3).isEmpty()) {
        // The reply continued a block that the prompt had opened.
        return List.of(new Block("", String.join("\n", lines.subList(0, i)) + "\n"));
      }
      String code = String.join("\n", lines.subList(i + 1, end)).indent(-indent);
      // An unclosed block may have its fence at the end of its last line of code.
      int glued = end == lines.size() ? code.indexOf(open.group(2) + "\n") : -1;
      code = glued < 0 ? code : code.substring(0, glued) + "\n";
      blocks.add(new Block(open.group(3).toLowerCase(Locale.ROOT), code));
      i = end;
    }
    return blocks;
  }

  private static boolean beginsAsCode(List<String> lines, Language language) {
    String first = lines.stream().filter(line -> !line.isBlank()).findFirst().orElse("");
    return !FENCE.matcher(first).matches()
        && !isProse(first.strip())
        && language.opening().matcher(first).lookingAt();
  }

  private static String withoutProse(String text, Language language) {
    List<String> lines = List.of(text.split("\n", -1));
    Predicate<String> opens =
        line -> !isProse(line) && language.opening().matcher(line).lookingAt();
    int[] code = IntStream.range(0, lines.size()).filter(i -> opens.test(lines.get(i))).toArray();
    if (code.length == 0 || language.tags().isEmpty()) {
      return text;
    }
    int from = lines.subList(0, code[0]).stream().anyMatch(Reply::isProse) ? code[0] : 0;
    int to = code[code.length - 1] + 1;
    while (to < lines.size() && !isProse(lines.get(to))) {
      to++;
    }
    String kept = String.join("\n", lines.subList(from, to));
    // A sentence inside a string or comment is not prose, and cutting there would leave it open.
    boolean cutOpen =
        kept.split("\"\"\"|'''", -1).length % 2 == 0
            || lines.subList(0, from).stream().anyMatch(line -> line.startsWith("/*"));
    return cutOpen ? text : kept;
  }

  private static boolean isProse(String line) {
    return SENTENCE.matcher(line.stripTrailing()).matches() && !STATEMENT.matcher(line).find();
  }
}
