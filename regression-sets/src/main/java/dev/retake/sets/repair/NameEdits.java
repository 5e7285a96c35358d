package dev.retake.sets.repair;

import static dev.retake.sets.repair.EditKind.CALL;
import static dev.retake.sets.repair.EditKind.VARIABLE;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import java.util.List;
import java.util.Set;

/** Exchanges a variable for another of its type, or a library method for a sibling. */
record NameEdits(Program program) {
  private static final List<List<String>> SIBLINGS =
      List.of(
          List.of("min", "max"),
          List.of("floor", "ceil"),
          List.of("floorDiv", "floorMod"),
          List.of("indexOf", "lastIndexOf"),
          List.of("startsWith", "endsWith", "contains"),
          List.of("equals", "equalsIgnoreCase"),
          List.of("isEmpty", "isBlank"),
          List.of("toLowerCase", "toUpperCase"),
          List.of("isLowerCase", "isUpperCase"),
          List.of("isLetter", "isDigit", "isLetterOrDigit"),
          List.of("addAll", "removeAll", "retainAll"),
          List.of("addFirst", "addLast"),
          List.of("pollFirst", "pollLast", "removeFirst", "removeLast"),
          List.of("put", "putIfAbsent"),
          List.of("naturalOrder", "reverseOrder"));

  /** Other types have these too, but without their siblings. */
  private static final Set<String> ONLY_ON_STRINGS = Set.of("contains", "equals", "isEmpty");

  void propose() {
    program.all(NameExpr.class).forEach(this::variable);
    program.all(MethodCallExpr.class).forEach(this::call);
  }

  private void variable(NameExpr name) {
    boolean onlyUse = program.all(NameExpr.class).stream().filter(name::equals).count() == 1;
    if (onlyUse || isWritten(name) || Program.inLoopHeader(name)) {
      return;
    }
    String type = Types.of(name);
    Types.visibleAt(name)
        .forEach(
            (other, otherType) -> {
              if (otherType.equals(type) && !isBeside(name, other)) {
                program.replace(VARIABLE, name, other);
              }
            });
  }

  private static boolean isWritten(NameExpr name) {
    Node parent = name.getParentNode().orElseThrow();
    return (parent instanceof AssignExpr assignment && assignment.getTarget().equals(name))
        || (parent instanceof UnaryExpr unary && unary.isPostfix());
  }

  // Such an exchange would give `a = a`, `a < a` or `max(a, a)`.
  private static boolean isBeside(NameExpr name, String other) {
    return name.getParentNode().orElseThrow().getChildNodes().contains(new NameExpr(other));
  }

  private void call(MethodCallExpr call) {
    String name = call.getNameAsString();
    if (ONLY_ON_STRINGS.contains(name)
        && !call.getScope().map(Types::of).orElse("").equals("String")) {
      return;
    }
    SIBLINGS.stream()
        .filter(family -> family.contains(name))
        .flatMap(List::stream)
        .forEach(sibling -> program.replace(CALL, call.getName(), sibling));
  }
}
