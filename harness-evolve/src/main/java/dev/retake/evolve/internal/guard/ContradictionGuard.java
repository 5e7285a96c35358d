package dev.retake.evolve.internal.guard;

import dev.retake.evolve.Change;
import dev.retake.evolve.internal.surface.Snapshot;
import dev.retake.evolve.internal.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Guard 5: a lesson may not contradict the instructions that would stand beside it. */
final class ContradictionGuard {
  private static final Pattern ITEM =
      Pattern.compile("(?m)\\R\\h*\\R|^\\h*(?:[-*+]|\\d+[.)])\\h+|^#+\\h+|(?<=^#.{0,200})\\R");
  private static final Pattern COMMENT = Pattern.compile("<!-- (?:[0-9a-f]{12}|retake:\\w+) -->");

  private ContradictionGuard() {}

  static Optional<String> refusal(Candidate candidate, StatementJudge judge) {
    Snapshot after = candidate.after();
    for (Change change : candidate.changes()) {
      String text = change.after();
      if (text != null && change.kind().tier().isPresent()) {
        Snapshot others =
            after.with(List.of(new Change(change.kind(), change.file(), change.key(), text, null)));
        Optional<String> opposed =
            judge.contradicted(
                text, statements(candidate.state().config().subject().instructions(others)));
        if (opposed.isPresent()) {
          return Optional.of(
              "\"%s\" contradicts the standing instruction \"%s\".".formatted(text, opposed.get()));
        }
      }
    }
    return Optional.empty();
  }

  /** The sentences of some Markdown, with wrapped lines joined. */
  private static List<String> statements(String instructions) {
    return ITEM.splitAsStream(COMMENT.matcher(instructions).replaceAll(""))
        // A line that starts with a capital is more likely a new rule than a wrapped one.
        .map(item -> item.replaceAll("\\h*\\R\\h*(?=\\p{Ll})", " "))
        .flatMap(item -> Words.sentences(item).stream())
        .distinct()
        .toList();
  }
}
