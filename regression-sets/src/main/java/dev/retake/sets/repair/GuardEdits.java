package dev.retake.sets.repair;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.stmt.Statement;
import java.util.List;

/** Adds an early return for a parameter that is empty, null or a zero divisor. */
record GuardEdits(Program program) {
  void propose() {
    for (MethodDeclaration method : program.all(MethodDeclaration.class)) {
      method
          .getBody()
          .flatMap(body -> body.getStatements().getFirst())
          .ifPresent(first -> guard(method, first));
    }
  }

  private void guard(MethodDeclaration method, Statement first) {
    String indent = "\n" + " ".repeat(first.getBegin().orElseThrow().column - 1);
    for (Parameter parameter : method.getParameters()) {
      for (String condition : conditions(parameter)) {
        for (String result : emptyResults(method.getTypeAsString())) {
          String guard =
              String.join(indent, "if (" + condition + ") {", "  return " + result + ";", "}");
          program.replace(EditKind.GUARD, first, guard + indent + program.text(first));
        }
      }
    }
  }

  private List<String> conditions(Parameter parameter) {
    String name = parameter.getNameAsString();
    String type = parameter.getTypeAsString();
    if (type.equals("String")) {
      return List.of(name + ".isEmpty()", name + " == null");
    } else if (type.endsWith("[]")) {
      return readsFirstElement(name) ? List.of(name + ".length == 0") : List.of();
    }
    return isDivisor(name) ? List.of(name + " == 0") : List.of();
  }

  private boolean readsFirstElement(String name) {
    return program.all(Statement.class).stream()
        .anyMatch(s -> program.text(s).contains(name + "[0]"));
  }

  private boolean isDivisor(String name) {
    return program.all(BinaryExpr.class).stream()
        .filter(binary -> binary.getOperator().asString().matches("[/%]"))
        .anyMatch(division -> program.text(division.getRight()).equals(name));
  }

  private static List<String> emptyResults(String type) {
    return switch (type) {
      case "int", "long", "double" -> List.of("0");
      case "boolean" -> List.of("false", "true");
      case "String" -> List.of("\"\"");
      default -> type.endsWith("[]") ? List.of("new " + type + " {}") : List.of();
    };
  }
}
