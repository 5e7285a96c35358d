package dev.retake.manual;

import java.util.Locale;

/** The kinds of block that a test checks. A block of any other kind must be in {@link NotRun}. */
enum BlockKind {
  CSV,
  JAVA,
  JS,
  JSON,
  MARKDOWN,
  SH,
  XML,
  YAML;

  boolean matches(Example example) {
    return example.language().equals(name().toLowerCase(Locale.ROOT));
  }
}
