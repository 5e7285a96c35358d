package dev.retake.check.code;

import dev.retake.input.Text;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Takes the code out of a reply that may have fences, prose or reasoning around it. */
final class Reply {
  private static final Pattern ONLY_IMPORTS = Pattern.compile("(?:import |from |#|//).*|\\s*");
  private static final Pattern PARAGRAPH = Pattern.compile("(?<=\\n\\n)(?=[\\w@#/])");
  private static final Pattern NO_BODY = Pattern.compile("(?:[:{]|\\.\\.\\.|\\bpass)\\s*+\\z");

  private Reply() {}

  /** The code. Of several blocks, it is the last that defines a name which {@code test} uses. */
  static String code(String reply, Language language, String test) {
    String text = Text.afterThinking(reply.replace("\r\n", "\n").replace("\uFEFF", ""));
    String inline = text.strip();
    if (inline.matches("`[^`\n]+`")) {
      return inline.substring(1, inline.length() - 1);
    }
    List<CodeBlock> blocks = CodeBlock.allIn(text, language);
    return blocks.isEmpty() ? Prose.strip(text, language) : choose(blocks, language, test);
  }

  private static String choose(List<CodeBlock> blocks, Language language, String test) {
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

  private static List<String> codeOf(List<CodeBlock> blocks, Predicate<String> tags) {
    return blocks.stream().filter(block -> tags.test(block.tag())).map(CodeBlock::code).toList();
  }
}
