package dev.retake.sets.repair;

import static dev.retake.sets.repair.EditKind.ARITHMETIC;
import static dev.retake.sets.repair.EditKind.COMPARISON;
import static dev.retake.sets.repair.EditKind.LOGIC;
import static dev.retake.sets.repair.EditKind.LOOP_BOUND;

import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.BooleanLiteralExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.BreakStmt;
import com.github.javaparser.ast.stmt.ContinueStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import java.util.List;
import java.util.Map;

/** Exchanges an operator for one that it is easily mistaken for. */
record OperatorEdits(Program program) {
  private static final Map<String, String> MOVED_BOUNDARY =
      Map.of("<", "<=", "<=", "<", ">", ">=", ">=", ">");
  private static final Map<String, String> REVERSED =
      Map.of("<", ">", "<=", ">=", ">", "<", ">=", "<=", "==", "!=", "!=", "==");
  private static final Map<String, String> CONNECTIVES = Map.of("&&", "||", "||", "&&");
  private static final Map<String, List<String>> ARITHMETIC_SIBLINGS =
      Map.of(
          "+", List.of("-", "*"),
          "-", List.of("+"),
          "*", List.of("+", "/"),
          "/", List.of("%", "*"),
          "%", List.of("/"),
          "&", List.of("|"),
          "|", List.of("&", "^"),
          "^", List.of("|"),
          "<<", List.of(">>"),
          ">>", List.of(">>>"));

  void propose() {
    program.all(BinaryExpr.class).forEach(this::binary);
    program.all(AssignExpr.class).forEach(this::assignment);
    program.all(UnaryExpr.class).forEach(this::unary);
    program
        .all(BooleanLiteralExpr.class)
        .forEach(b -> program.replace(LOGIC, b, "" + !b.getValue()));
    program.all(BreakStmt.class).forEach(jump -> program.replace(LOGIC, jump, "continue;"));
    program.all(ContinueStmt.class).forEach(jump -> program.replace(LOGIC, jump, "break;"));
    program.all(IfStmt.class).stream()
        .map(IfStmt::getCondition)
        .filter(condition -> condition.isMethodCallExpr() || condition.isNameExpr())
        .forEach(condition -> program.replace(LOGIC, condition, "!" + program.text(condition)));
  }

  private void binary(BinaryExpr binary) {
    String operator = binary.getOperator().asString();
    EditKind comparing = Program.inLoopHeader(binary) ? LOOP_BOUND : COMPARISON;
    exchange(comparing, binary, MOVED_BOUNDARY);
    if (comparing == COMPARISON || countsAwayFromItsBound(binary)) {
      exchange(comparing, binary, REVERSED);
    }
    exchange(LOGIC, binary, CONNECTIVES);
    if (Types.isNumber(binary) && !NumberEdits.isOffsetByOne(binary)) {
      for (String sibling : ARITHMETIC_SIBLINGS.getOrDefault(operator, List.of())) {
        program.replaceBetween(ARITHMETIC, binary.getLeft(), binary.getRight(), sibling);
      }
    }
  }

  private void exchange(EditKind kind, BinaryExpr binary, Map<String, String> table) {
    String other = table.get(binary.getOperator().asString());
    if (other != null) {
      program.replaceBetween(kind, binary.getLeft(), binary.getRight(), other);
    }
  }

  // Reversing any other loop condition gives a loop that never starts or never ends.
  private static boolean countsAwayFromItsBound(BinaryExpr condition) {
    String away = condition.getOperator().asString().startsWith("<") ? "--" : "++";
    return condition.getParentNode().orElseThrow() instanceof ForStmt loop
        && loop.getUpdate().toString().contains(away);
  }

  private void assignment(AssignExpr assignment) {
    Expression target = assignment.getTarget();
    if (!Types.isNumber(target) || Program.inLoopHeader(assignment)) {
      return;
    }
    List<String> siblings =
        assignment
            .getOperator()
            .toBinaryOperator()
            .map(operator -> ARITHMETIC_SIBLINGS.getOrDefault(operator.asString(), List.of()))
            .orElse(List.of("+"));
    siblings.forEach(
        s -> program.replaceBetween(ARITHMETIC, target, assignment.getValue(), s + "="));
  }

  private void unary(UnaryExpr unary) {
    String operator = unary.getOperator().asString();
    String operand = program.text(unary.getExpression());
    if (operator.equals("!")) {
      program.replace(LOGIC, unary, operand);
    } else if (operator.matches("\\+\\+|--") && !Program.inLoopHeader(unary)) {
      boolean valueIsUsed = unary.getParentNode().orElseThrow() instanceof Expression;
      String otherTiming = unary.isPrefix() ? operand + operator : operator + operand;
      String otherDirection = operand + (operator.equals("++") ? "--" : "++");
      program.replace(ARITHMETIC, unary, valueIsUsed ? otherTiming : otherDirection);
    }
  }
}
