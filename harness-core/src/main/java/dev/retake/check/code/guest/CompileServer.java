package dev.retake.check.code.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles one request after another, in memory. It never loads what it compiles. */
public final class CompileServer {
  private static final int MOST_ERRORS = 5;
  private static final List<String> OPTIONS =
      List.of(
          "-proc:none", "-implicit:none", "-g", "-nowarn", "-Xlint:none", "-XDstringConcat=inline");

  private CompileServer() {}

  public static void main(String[] args) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      System.out.println("this Java has no compiler, so it is not a JDK");
      return;
    }
    StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, UTF_8);
    while (Wire.next()) {
      List<Unit> units = new ArrayList<>();
      for (int left = Wire.IN.readInt(); left > 0; left--) {
        units.add(new Unit(Wire.text(), Wire.text()));
      }
      Wire.send("started", "");
      Wire.send("version ", Runtime.version().toString());
      compile(javac, files, units);
      Wire.done();
    }
  }

  private static void compile(JavaCompiler javac, JavaFileManager files, List<Unit> units) {
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    StringWriter crash = new StringWriter();
    boolean compiled = false;
    try {
      compiled = javac.getTask(crash, new Sender(files), found, OPTIONS, null, units).call();
    } catch (RuntimeException e) {
      if (!(e.getCause() instanceof VirtualMachineError)) {
        throw e;
      }
    }
    List<Diagnostic<? extends JavaFileObject>> errors =
        found.getDiagnostics().stream()
            .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
            .limit(MOST_ERRORS)
            .toList();
    for (Diagnostic<? extends JavaFileObject> error : errors) {
      String file = error.getSource() instanceof Unit unit ? unit.name : "-";
      Wire.send(
          "error ",
          file
              + " "
              + error.getLineNumber()
              + " "
              + error.getCode()
              + " "
              + error.getMessage(Locale.ROOT));
    }
    if (compiled) {
      Wire.send("compiled", "");
    } else if (errors.isEmpty()) {
      Wire.send("error ", "- 0 - the code is too large or too deeply nested for the compiler");
    }
  }

  private static final class Unit extends SimpleJavaFileObject {
    private final String name;
    private final String code;

    Unit(String name, String code) {
      super(URI.create("unit:///" + name), Kind.SOURCE);
      this.name = name;
      this.code = code;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return code;
    }

    /** A public class may have any name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.endsWith("-info");
    }
  }

  /** Sends each class as it is written. */
  private static final class Sender extends ForwardingJavaFileManager<JavaFileManager> {
    Sender(JavaFileManager files) {
      super(files);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
      return new SimpleJavaFileObject(URI.create("unit:///output.class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return new ByteArrayOutputStream() {
            @Override
            public void close() {
              Wire.send("class ", name + " " + Base64.getEncoder().encodeToString(toByteArray()));
            }
          };
        }
      };
    }
  }
}
