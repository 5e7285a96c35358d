package dev.retake.sets.repair;

/** One candidate: the whole code after a small change that begins on {@code line}. */
record CodeEdit(EditKind kind, int line, Code code) {}
