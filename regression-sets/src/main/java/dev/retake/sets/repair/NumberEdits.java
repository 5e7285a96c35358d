package dev.retake.sets.repair;

import static dev.retake.sets.repair.EditKind.CONSTANT;
import static dev.retake.sets.repair.EditKind.INITIAL_VALUE;
import static dev.retake.sets.repair.EditKind.LOOP_BOUND;
import static dev.retake.sets.repair.EditKind.NUMERIC_TYPE;
import static dev.retake.sets.repair.EditKind.OFFSET;

import com.github.javaparser.ast.ArrayCreationLevel;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.IntegerLiteralExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Changes a number: its literal value, its offset by one, or its width. */
record NumberEdits(Program program, String description) {
  private static final String MIN = "Integer.MIN_VALUE";
  private static final String MAX = "Integer.MAX_VALUE";
  private static final Map<String, List<String>> OTHER_STARTS =
      Map.of(
          "0",
          List.of("1"),
          "1",
          List.of("0"),
          "-1",
          List.of("0"),
          MIN,
          List.of(MAX, "0"),
          MAX,
          List.of(MIN, "0"));
  private static final Set<String> TAKE_POSITIONS = Set.of("charAt", "substring", "subList");
  private static final Pattern NUMBER = Pattern.compile("\\b(0|[1-9]\\d{0,8})\\b");

  void propose() {
    program.all(VariableDeclarator.class).forEach(this::initialValue);
    program.all(Expression.class).forEach(this::offset);
    program.all(IntegerLiteralExpr.class).forEach(this::constant);
    program.all(VariableDeclarator.class).forEach(this::widenVariable);
    program.all(BinaryExpr.class).forEach(this::widenOperand);
  }

  static boolean isOffsetByOne(Node node) {
    return node instanceof BinaryExpr binary
        && binary.getOperator().asString().matches("[+-]")
        && binary.getRight().toString().equals("1");
  }

  private void initialValue(VariableDeclarator variable) {
    variable
        .getInitializer()
        .ifPresent(
            value -> {
              EditKind kind = Program.inLoopHeader(value) ? LOOP_BOUND : INITIAL_VALUE;
              List<String> others = OTHER_STARTS.getOrDefault(program.text(value), List.of());
              others.forEach(other -> program.replace(kind, value, other));
              if (kind == INITIAL_VALUE && !others.isEmpty() && tracksAnExtreme(variable)) {
                List.of(MIN, MAX).forEach(other -> program.replace(kind, value, other));
              }
            });
  }

  private boolean tracksAnExtreme(VariableDeclarator variable) {
    String name = Pattern.quote(variable.getNameAsString());
    String ranked = "(Math\\.m(in|ax)\\(|.* [<>]=? )" + name + "\\b.*";
    return program.all(Expression.class).stream().anyMatch(e -> program.text(e).matches(ranked));
  }

  private void offset(Expression value) {
    EditKind kind = Program.inLoopHeader(value) ? LOOP_BOUND : OFFSET;
    if (isOffsetByOne(value)) {
      program.replace(kind, value, program.text(value.asBinaryExpr().getLeft()));
    } else if (isPosition(value) && !value.isLiteralExpr() && Types.of(value).equals("int")) {
      program.replace(kind, value, program.text(value) + " - 1");
      program.replace(kind, value, program.text(value) + " + 1");
    }
  }

  private static boolean isPosition(Expression value) {
    Node parent = value.getParentNode().orElseThrow();
    return !value.isConditionalExpr()
        && !value.isUnaryExpr()
        && (parent instanceof ArrayAccessExpr
            || parent instanceof ArrayCreationLevel
            || parent instanceof VariableDeclarator
            || parent instanceof ReturnStmt
            || (parent instanceof MethodCallExpr call
                && TAKE_POSITIONS.contains(call.getNameAsString())));
  }

  private void constant(IntegerLiteralExpr literal) {
    Node parent = literal.getParentNode().orElseThrow();
    if (parent instanceof VariableDeclarator
        || isOffsetByOne(parent)
        || Program.inLoopHeader(literal)) {
      return;
    }
    long value = literal.asNumber().longValue();
    program.replace(CONSTANT, literal, Long.toString(value + 1));
    if (value > 0) {
      program.replace(CONSTANT, literal, Long.toString(value - 1));
    }
    List<String> present =
        program.all(IntegerLiteralExpr.class).stream().map(program::text).toList();
    NUMBER
        .matcher(description)
        .results()
        .map(number -> number.group())
        .filter(number -> !present.contains(number))
        .forEach(number -> program.replace(CONSTANT, literal, number));
  }

  private void widenVariable(VariableDeclarator variable) {
    boolean loopVariable =
        Program.inLoopHeader(variable)
            || Program.around(variable, Statement.class)
                .filter(ForEachStmt.class::isInstance)
                .isPresent();
    if (variable.getTypeAsString().equals("int") && !loopVariable && returnsWide(variable)) {
      program.replace(NUMERIC_TYPE, variable.getType(), Types.returnedAt(variable));
    }
  }

  private void widenOperand(BinaryExpr binary) {
    Expression left = binary.getLeft();
    if (binary.getOperator().asString().matches("[*/]")
        && !left.isBinaryExpr()
        && Types.of(binary).equals("int")
        && Program.around(binary, ReturnStmt.class).isPresent()
        && returnsWide(binary)) {
      program.replace(
          NUMERIC_TYPE, left, "(" + Types.returnedAt(binary) + ") " + program.text(left));
    }
  }

  private static boolean returnsWide(Node node) {
    return Types.returnedAt(node).matches("long|double");
  }
}
