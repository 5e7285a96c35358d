package dev.retake.sets.repair;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Just enough typing to pass over edits that plainly can't compile. Unknown is "". */
final class Types {
  private static final List<String> WIDEST_FIRST = List.of("String", "double", "long", "int");
  private static final Set<String> NUMBERS = Set.of("double", "long", "int", "char");
  private static final Map<String, String> RESULTS =
      Map.of(
          "length", "int",
          "size", "int",
          "indexOf", "int",
          "lastIndexOf", "int",
          "parseInt", "int",
          "charAt", "char",
          "substring", "String",
          "trim", "String",
          "toString", "String");

  private Types() {}

  /** The parameters and local variables that are in scope at a node, with their types. */
  static Map<String, String> visibleAt(Node node) {
    Map<String, String> visible = new LinkedHashMap<>();
    Program.around(node, MethodDeclaration.class)
        .ifPresent(
            method -> {
              method
                  .getParameters()
                  .forEach(p -> visible.put(p.getNameAsString(), p.getTypeAsString()));
              for (VariableDeclarator local : method.findAll(VariableDeclarator.class)) {
                if (scopeOf(local).isAncestorOf(node)
                    && local.getEnd().orElseThrow().isBefore(node.getBegin().orElseThrow())) {
                  visible.put(local.getNameAsString(), local.getTypeAsString());
                }
              }
            });
    return visible;
  }

  private static Node scopeOf(Node node) {
    if (node instanceof ForEachStmt loop) {
      return loop.getBody();
    }
    return node instanceof BlockStmt || node instanceof ForStmt
        ? node
        : node.getParentNode().map(Types::scopeOf).orElse(node);
  }

  static String returnedAt(Node node) {
    return Program.around(node, MethodDeclaration.class).map(m -> m.getTypeAsString()).orElse("");
  }

  static boolean isNumber(Expression expression) {
    return NUMBERS.contains(of(expression));
  }

  static String of(Expression expression) {
    if (expression instanceof NameExpr name) {
      return visibleAt(name).getOrDefault(name.getNameAsString(), "");
    } else if (expression instanceof ArrayAccessExpr element) {
      return of(element.getName()).replaceFirst("\\[]$", "");
    } else if (expression instanceof FieldAccessExpr field) {
      return RESULTS.getOrDefault(field.getNameAsString(), "");
    } else if (expression instanceof MethodCallExpr call) {
      boolean math = call.getScope().filter(scope -> scope.toString().equals("Math")).isPresent();
      return math
          ? widest(call.getArguments().stream())
          : RESULTS.getOrDefault(call.getNameAsString(), "");
    } else if (expression instanceof BinaryExpr binary) {
      return binary.getOperator().toAssignOperator().isPresent()
          ? widest(Stream.of(binary.getLeft(), binary.getRight()))
          : "boolean";
    } else if (expression instanceof ConditionalExpr choice) {
      return of(choice.getThenExpr());
    } else if (expression instanceof EnclosedExpr enclosed) {
      return of(enclosed.getInner());
    } else if (expression instanceof UnaryExpr unary) {
      return of(unary.getExpression());
    } else if (expression instanceof CastExpr cast) {
      return cast.getTypeAsString();
    } else if (expression.isIntegerLiteralExpr()) {
      return "int";
    } else if (expression.isDoubleLiteralExpr()) {
      return "double";
    } else if (expression.isCharLiteralExpr()) {
      return "char";
    }
    return expression.isStringLiteralExpr() ? "String" : "";
  }

  private static String widest(Stream<Expression> operands) {
    List<String> types = operands.map(Types::of).map(t -> t.equals("char") ? "int" : t).toList();
    return WIDEST_FIRST.stream().filter(types::contains).findFirst().orElse("");
  }
}
