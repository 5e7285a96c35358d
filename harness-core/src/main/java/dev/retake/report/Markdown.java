package dev.retake.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;

/** Keeps users' and models' text literal in GitHub's and GitLab's Markdown. */
public final class Markdown {
  private static final Pattern MARKUP =
      Pattern.compile("[\\\\`*_\\[\\]<>|~&$!#{}]|^[-+=](?!\\d)|(?<=^\\d{1,9})[.)](?= |$)");
  // Mentions, references, emoji and bare addresses are found after escapes have been read.
  private static final Pattern LINKED =
      Pattern.compile("@|[#!](?=\\w)|:(?=[\\w/+-])|(?i:www|\\bGH(?=-\\d))");
  private static final String WORD_JOINER = "\u2060";

  private Markdown() {}

  /**
   * One line that is safe in a paragraph, list or table cell, and that links or notifies nothing.
   */
  public static String escape(String text) {
    String unlinked = LINKED.matcher(Figures.plain(text).strip()).replaceAll("$0" + WORD_JOINER);
    return MARKUP.matcher(unlinked).replaceAll("\\\\$0");
  }

  /**
   * The table, its first column to the left and the others to the right, with each cell escaped.
   */
  static String table(TextTable table) {
    StringBuilder text = new StringBuilder(row(table.headings()));
    text.append("|:--|").append("--:|".repeat(table.headings().size() - 1)).append('\n');
    table.rows().forEach(cells -> text.append(row(cells)));
    return text.toString();
  }

  private static String row(List<String> cells) {
    return cells.stream().map(Markdown::escape).collect(joining(" | ", "| ", " |\n"));
  }
}
