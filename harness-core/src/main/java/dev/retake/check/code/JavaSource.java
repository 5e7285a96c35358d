package dev.retake.check.code;

import static java.util.stream.Collectors.joining;

import java.util.List;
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
  String outline() {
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

  boolean has(Pattern pattern) {
    return pattern.matcher(bare).find();
  }

  /** The text with its package and imports blanked out, so every line keeps its number. */
  String body() {
    StringBuilder body = new StringBuilder(text);
    Stream.of(IMPORT, PACKAGE)
        .flatMap(pattern -> pattern.matcher(bare).results())
        .forEach(found -> blank(body, found.start(), found.end()));
    return body.toString();
  }
}
