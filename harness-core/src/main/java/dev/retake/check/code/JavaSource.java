package dev.retake.check.code;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Java source, read just far enough to put a program together.
 *
 * @param bare the text with its comments and literals blanked out, so positions are the same
 */
record JavaSource(String text, String bare) {
  private static final Pattern TYPE =
      Pattern.compile("(?<![.\\w])(?:class|interface|enum|record)\\s+(\\w+)");
  // In an outline, where all that follows the brace is blank until its partner.
  private static final Pattern DECLARATION =
      Pattern.compile(
          "(?<![\\w@.])((?:(?:public|private|protected|static|final|abstract|sealed|non-sealed|@\\w++)\\s++){0,9}+)"
              + "(?:class|interface|enum|record)\\s++(\\w++)[^{};]{0,999}+\\{\\s*+}");
  private static final Pattern MEMBER_MODIFIER = Pattern.compile("static|private|protected");
  private static final Pattern IMPORT =
      Pattern.compile("\\bimport\\s++(?:static\\s++)?[\\w.*]++\\s*+;");
  private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\s+([\\w.]+)\\s*;");

  static JavaSource of(String text) {
    StringBuilder bare = new StringBuilder(text);
    for (int i = 0; i < text.length(); ) {
      int end = endOfCommentOrLiteral(text, i);
      blank(bare, i, end);
      i = Math.max(end, i + 1);
    }
    return new JavaSource(text, bare.toString());
  }

  private static int endOfCommentOrLiteral(String text, int at) {
    char first = text.charAt(at);
    if (text.startsWith("//", at) || text.startsWith("/*", at)) {
      String close = text.charAt(at + 1) == '/' ? "\n" : "*/";
      int end = text.indexOf(close, at + 2);
      return end < 0 ? text.length() : end + close.length();
    }
    if (first != '"' && first != '\'') {
      return at;
    }
    String quote = text.startsWith("\"\"\"", at) ? "\"\"\"" : String.valueOf(first);
    int i = at + quote.length();
    while (i < text.length()
        && !text.startsWith(quote, i)
        && (quote.length() > 1 || text.charAt(i) != '\n')) {
      i += text.charAt(i) == '\\' ? 2 : 1;
    }
    return Math.min(text.length(), i + quote.length());
  }

  private static void blank(StringBuilder text, int from, int to) {
    for (int i = from; i < to; i++) {
      if (text.charAt(i) != '\n') {
        text.setCharAt(i, ' ');
      }
    }
  }

  /** Braces opened and not closed. */
  int depth() {
    return bare.chars().map(c -> c == '{' ? 1 : c == '}' ? -1 : 0).sum();
  }

  /** The bare text, with all that is inside braces blanked out too. */
  private String outline() {
    StringBuilder outline = new StringBuilder(bare);
    int depth = 0;
    for (int i = 0; i < bare.length(); i++) {
      depth -= bare.charAt(i) == '}' ? 1 : 0;
      if (depth != 0) {
        outline.setCharAt(i, ' ');
      }
      depth += bare.charAt(i) == '{' ? 1 : 0;
    }
    return outline.toString();
  }

  /** The top-level types that are declared before a position. */
  List<String> typesBefore(int position) {
    return TYPE.matcher(outline())
        .region(0, position)
        .results()
        .map(type -> type.group(1))
        .toList();
  }

  List<String> types() {
    return typesBefore(bare.length());
  }

  /** Whether a method whose name matches is declared outside any type. */
  boolean declares(String method) {
    String header =
        "[\\w>\\]](?<!\\bnew|\\brecord)\\s++"
            + method
            + "\\s*\\([^(){};]*\\)\\s*(?:throws[\\w\\s,.]+)?\\{";
    return Pattern.compile(header).matcher(outline()).find();
  }

  boolean hasHelperTypeNamedIn(JavaSource other) {
    return helperTypes()
        .anyMatch(type -> other.has(Pattern.compile("(?<![.\\w])" + type.group(2) + "\\b")));
  }

  /** The text as members of a class, whose static methods can use the helper types. */
  String withStaticHelperTypes() {
    StringBuilder members = new StringBuilder(text);
    helperTypes()
        .forEach(
            type -> members.insert(type.start() + members.length() - text.length(), "static "));
    return members.toString();
  }

  /** The text with all but its helper types blanked out. */
  String onlyHelperTypes() {
    StringBuilder kept = new StringBuilder(text);
    blank(kept, 0, text.length());
    helperTypes()
        .forEach(
            type ->
                kept.replace(type.start(), type.end(), text.substring(type.start(), type.end())));
    return kept.toString();
  }

  String withoutHelperTypes() {
    return without(helperTypes());
  }

  /** The types that are written as top-level ones, but for a demonstration's Main. */
  private Stream<MatchResult> helperTypes() {
    return DECLARATION
        .matcher(outline())
        .results()
        .filter(type -> !MEMBER_MODIFIER.matcher(type.group(1)).find())
        .filter(type -> !type.group(2).matches("(Answer)?Main"));
  }

  /** The imports, on one line. */
  String imports() {
    return IMPORT
        .matcher(bare)
        .results()
        .map(each -> each.group().replace('\n', ' '))
        .collect(joining());
  }

  /** The package's name; empty for the default package. */
  String packageName() {
    Matcher declared = PACKAGE.matcher(bare);
    return declared.find() ? declared.group(1) : "";
  }

  /** The package's declaration; empty for the default package. */
  String packageLine() {
    return packageName().isEmpty() ? "" : "package " + packageName() + ";";
  }

  boolean has(Pattern pattern) {
    return pattern.matcher(bare).find();
  }

  /** The text with its package and imports blanked out, so every line keeps its number. */
  String body() {
    return without(Stream.of(IMPORT, PACKAGE).flatMap(pattern -> pattern.matcher(bare).results()));
  }

  private String without(Stream<MatchResult> parts) {
    StringBuilder rest = new StringBuilder(text);
    parts.forEach(part -> blank(rest, part.start(), part.end()));
    return rest.toString();
  }
}
