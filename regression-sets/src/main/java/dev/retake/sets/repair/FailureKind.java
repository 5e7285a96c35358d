package dev.retake.sets.repair;

import static dev.retake.sets.repair.EditKind.ARITHMETIC;
import static dev.retake.sets.repair.EditKind.CALL;
import static dev.retake.sets.repair.EditKind.COMPARISON;
import static dev.retake.sets.repair.EditKind.CONSTANT;
import static dev.retake.sets.repair.EditKind.GUARD;
import static dev.retake.sets.repair.EditKind.INITIAL_VALUE;
import static dev.retake.sets.repair.EditKind.LOGIC;
import static dev.retake.sets.repair.EditKind.LOOP_BOUND;
import static dev.retake.sets.repair.EditKind.NUMERIC_TYPE;
import static dev.retake.sets.repair.EditKind.OFFSET;
import static dev.retake.sets.repair.EditKind.ORDER;
import static dev.retake.sets.repair.EditKind.VARIABLE;

import java.util.List;
import java.util.regex.Pattern;

/** How a case went wrong, the words for it, and the kinds of edit that tend to cure it. */
@SuppressWarnings("ImmutableEnumChecker")
enum FailureKind {
  COMPILE_ERROR("the code does not compile", "compile"),
  TIMEOUT("the code times out", "time(s|d)? ?out|never ends", LOOP_BOUND, ARITHMETIC),
  EMPTY_INPUT("an empty input throws", "empty input", GUARD, LOOP_BOUND, OFFSET),
  OUT_OF_BOUNDS("an index is out of bounds", "out of (bounds|range)", LOOP_BOUND, OFFSET, ORDER),
  NULL("a value is null", "null", GUARD, CALL),
  ZERO_DIVISOR("a divisor is zero", "divisor is zero|by zero", GUARD, LOOP_BOUND),
  EXCEPTION("the code throws", "code throws|exception", CALL, GUARD, COMPARISON),
  WRONG_BOOLEAN("a boolean result is wrong", "boolean result", LOGIC, COMPARISON, CALL),
  OVERFLOW("a number overflows", "overflows?", NUMERIC_TYPE, INITIAL_VALUE, ARITHMETIC),
  LOST_FRACTION("a fraction is lost", "fraction", NUMERIC_TYPE),
  OFF_BY_ONE("a number is off by one", "off.by.one", INITIAL_VALUE, OFFSET, LOOP_BOUND, COMPARISON),
  WRONG_NUMBER(
      "a number is wrong",
      "number is wrong|wrong number",
      ARITHMETIC,
      VARIABLE,
      CONSTANT,
      INITIAL_VALUE),
  WRONG_ORDER("the result is in the wrong order", "wrong order", ORDER, CALL, LOOP_BOUND),
  WRONG_LENGTH(
      "the result has the wrong length",
      "wrong length|too (long|short)",
      LOOP_BOUND,
      CALL,
      COMPARISON),
  WRONG_CONTENT(
      "the result has the wrong content", "wrong content", ORDER, CALL, VARIABLE, COMPARISON);

  private final String phrase;
  private final Pattern words;
  private final List<EditKind> cures;

  FailureKind(String phrase, String words, EditKind... cures) {
    this.phrase = phrase;
    this.words = Pattern.compile("\\b(" + words + ")\\b");
    this.cures = List.of(cures);
  }

  String phrase() {
    return phrase;
  }

  /** Likeliest first. */
  List<EditKind> cures() {
    return cures;
  }

  boolean isNamedIn(String lowerCaseText) {
    return words.matcher(lowerCaseText).find();
  }
}
