package dev.retake.sets.repair;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ParserConfiguration.LanguageLevel;
import com.github.javaparser.Position;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.WhileStmt;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Parsed code, which collects the edits proposed for it. An edit keeps the rest of the layout. */
final class Program {
  private final Code code;
  private final CompilationUnit tree;
  private final Map<Code, CodeEdit> edits = new LinkedHashMap<>();

  private Program(Code code, CompilationUnit tree) {
    this.code = code;
    this.tree = tree;
  }

  /** Every distinct edit, in a fixed order. The description supplies numbers worth trying. */
  static List<CodeEdit> editsOf(Code code, String description) {
    var settings = new ParserConfiguration().setLanguageLevel(LanguageLevel.JAVA_17);
    ParseResult<CompilationUnit> parsed = new JavaParser(settings).parse(code.text());
    if (!parsed.isSuccessful()) {
      throw new IllegalArgumentException(
          "The repair agent needs a Java class in the task's input, in a ```java fence. "
              + parsed.getProblem(0).getMessage().lines().findFirst().orElse(""));
    }
    var program = new Program(code, parsed.getResult().orElseThrow());
    new OperatorEdits(program).propose();
    new NumberEdits(program, description).propose();
    new NameEdits(program).propose();
    new OrderEdits(program).propose();
    new GuardEdits(program).propose();
    return List.copyOf(program.edits.values());
  }

  <T extends Node> List<T> all(Class<T> type) {
    return tree.findAll(type);
  }

  String text(Node node) {
    return code.text().substring(start(node), end(node));
  }

  void replace(EditKind kind, Node node, String replacement) {
    splice(kind, start(node), end(node), replacement);
  }

  void replaceBetween(EditKind kind, Node left, Node right, String operator) {
    splice(kind, end(left), start(right), " " + operator + " ");
  }

  void swap(EditKind kind, Node first, Node second) {
    String between = code.text().substring(end(first), start(second));
    splice(kind, start(first), end(second), text(second) + between + text(first));
  }

  private void splice(EditKind kind, int from, int to, String replacement) {
    String head = code.text().substring(0, from);
    var edited = new Code(head + replacement + code.text().substring(to));
    if (!edited.equals(code)) {
      int line = 1 + (int) head.chars().filter(c -> c == '\n').count();
      edits.putIfAbsent(edited, new CodeEdit(kind, line, edited));
    }
  }

  private int start(Node node) {
    return offset(node.getBegin().orElseThrow());
  }

  private int end(Node node) {
    return offset(node.getEnd().orElseThrow()) + 1;
  }

  private int offset(Position position) {
    int linesBefore =
        code.text().lines().limit(position.line - 1L).mapToInt(line -> line.length() + 1).sum();
    return linesBefore + position.column - 1;
  }

  /** The nearest node of this type around the given one. */
  static <T> Optional<T> around(Node node, Class<T> type) {
    return node.getParentNode()
        .flatMap(p -> type.isInstance(p) ? Optional.of(type.cast(p)) : around(p, type));
  }

  static boolean inLoopHeader(Node node) {
    return around(node, Statement.class)
        .filter(statement -> statement instanceof ForStmt || statement instanceof WhileStmt)
        .isPresent();
  }
}
