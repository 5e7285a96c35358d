package dev.retake.sets.repair;

import static dev.retake.sets.repair.EditKind.ORDER;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Swaps neighbouring statements, operands, arguments or indexes where their order matters. */
record OrderEdits(Program program) {
  private static final Set<String> SYMMETRIC = Set.of("min", "max", "equals");
  private static final Set<String> CHANGE_THEIR_TARGET = Set.of("pop", "poll", "next", "remove");

  void propose() {
    program.all(BlockStmt.class).forEach(block -> statements(block.getStatements()));
    program.all(BinaryExpr.class).forEach(this::operands);
    program.all(MethodCallExpr.class).forEach(this::arguments);
    for (ArrayAccessExpr cell : program.all(ArrayAccessExpr.class)) {
      if (cell.getName() instanceof ArrayAccessExpr row) {
        program.swap(ORDER, row.getIndex(), cell.getIndex());
      }
    }
  }

  private void statements(List<Statement> block) {
    for (int i = 1; i < block.size(); i++) {
      Statement first = block.get(i - 1);
      Statement second = block.get(i);
      boolean needsDeclaration =
          first.findAll(VariableDeclarator.class).stream()
              .anyMatch(variable -> uses(second, variable.getNameAsExpression()));
      if (first.isExpressionStmt()
          && second.isExpressionStmt()
          && !needsDeclaration
          && (affects(first, second) || affects(second, first))) {
        program.swap(ORDER, first, second);
      }
    }
  }

  private static boolean affects(Statement writer, Statement reader) {
    return writer.findAll(Expression.class).stream()
        .flatMap(OrderEdits::changedBy)
        .flatMap(target -> target.findFirst(NameExpr.class).stream())
        .anyMatch(name -> uses(reader, name));
  }

  private static Stream<Expression> changedBy(Expression expression) {
    if (expression instanceof AssignExpr assignment) {
      return Stream.of(assignment.getTarget());
    } else if (expression instanceof UnaryExpr unary && unary.isPostfix()) {
      return Stream.of(unary.getExpression());
    } else if (expression instanceof MethodCallExpr call
        && CHANGE_THEIR_TARGET.contains(call.getNameAsString())) {
      return call.getScope().stream();
    }
    return Stream.empty();
  }

  private static boolean uses(Node node, NameExpr name) {
    return node.findAll(NameExpr.class).contains(name);
  }

  private void operands(BinaryExpr binary) {
    String operator = binary.getOperator().asString();
    boolean matters = operator.matches("[-/]") || Types.of(binary).equals("String");
    if (matters && !binary.getRight().isIntegerLiteralExpr() && !binary.getLeft().isBinaryExpr()) {
      program.swap(ORDER, binary.getLeft(), binary.getRight());
    }
  }

  private void arguments(MethodCallExpr call) {
    if (call.getArguments().size() == 2
        && !SYMMETRIC.contains(call.getNameAsString())
        && !call.getNameAsString().startsWith("sub")) {
      String type = Types.of(call.getArgument(0));
      if (!type.isEmpty() && type.equals(Types.of(call.getArgument(1)))) {
        program.swap(ORDER, call.getArgument(0), call.getArgument(1));
      }
    }
  }
}
