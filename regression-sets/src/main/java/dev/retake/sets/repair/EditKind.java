package dev.retake.sets.repair;

import java.util.regex.Pattern;

/** The kinds of edit that the repair agent makes, and the words by which advice names them. */
public enum EditKind {
  LOOP_BOUND("loop bounds", "loop (bound|condition|limit)s?|off.by.one"),
  COMPARISON("comparison operators", "comparisons?"),
  ARITHMETIC("arithmetic operators", "arithmetic|bitwise"),
  LOGIC("boolean logic", "logic(al)?|negations?"),
  OFFSET("indexes and offsets", "index(es)?|indices|offsets?"),
  INITIAL_VALUE("initial values", "(initial|starting) values?"),
  CONSTANT("constants", "constants?|literals?"),
  VARIABLE("variable names", "variable names?|wrong variables?"),
  CALL("method calls", "(method|library|wrong) calls?"),
  GUARD("guards", "guards?|early returns?"),
  NUMERIC_TYPE("numeric types", "numeric types?|overflows?|integer division"),
  ORDER("the order of statements and operands", "order(?! to)|ordering");

  private final String phrase;

  @SuppressWarnings("ImmutableEnumChecker")
  private final Pattern words;

  EditKind(String phrase, String words) {
    this.phrase = phrase;
    this.words = Pattern.compile("\\b(" + words + ")\\b");
  }

  /** Completes "Check ... first." and "Never change ...". */
  public String phrase() {
    return phrase;
  }

  boolean isNamedIn(String lowerCaseText) {
    return words.matcher(lowerCaseText).find();
  }
}
