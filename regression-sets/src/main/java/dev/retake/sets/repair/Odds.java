package dev.retake.sets.repair;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.retake.agent.History;
import dev.retake.agent.Reflection;
import dev.retake.agent.Request;
import java.util.List;
import java.util.Map;

/** How likely each edit is to be drawn. Given no advice, each kind of edit is equally likely. */
final class Odds {
  private static final double ON_A_BLAMED_LINE = 3;

  private final Code original;
  private final History history;
  private final Advice instructions;
  private final Advice reflections;
  private final List<Integer> blamedLines;

  Odds(Request request) {
    original = Code.in(request.input());
    history = request.history();
    var situation = new Situation(original, Failure.in(history.feedback()));
    instructions = new Advice(request.instructions(), situation);
    reflections =
        new Advice(
            history.reflections().stream().map(Reflection::concreteFix).collect(joining("\n")),
            situation);
    blamedLines =
        history.reflections().stream()
            .flatMap(reflection -> Failure.lineIn(reflection.rootCause()).stream().boxed())
            .toList();
  }

  double[] weigh(List<CodeEdit> edits) {
    Map<EditKind, Long> sizes = edits.stream().collect(groupingBy(CodeEdit::kind, counting()));
    return edits.stream()
        .mapToDouble(
            edit -> wasTried(edit) ? 0 : weightOf(edit) / sizes.getOrDefault(edit.kind(), 1L))
        .toArray();
  }

  private double weightOf(CodeEdit edit) {
    return instructions.weightOf(edit.kind())
        * reflections.weightOf(edit.kind())
        * (blamedLines.contains(edit.line()) ? ON_A_BLAMED_LINE : 1);
  }

  private boolean wasTried(CodeEdit edit) {
    String change = edit.code().changeFrom(original).orElseThrow();
    return edit.code().equals(Code.in(history.answer()))
        || history.reflections().stream().anyMatch(r -> r.keepContent().contains(change));
  }
}
