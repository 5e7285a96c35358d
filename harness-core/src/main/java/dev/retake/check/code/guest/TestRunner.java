package dev.retake.check.code.guest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;

/** Runs one answer's tests, in a JVM that is used for nothing else. */
public final class TestRunner extends ClassLoader {
  private final Map<String, byte[]> classes = new HashMap<>();

  private TestRunner() {}

  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    TestRunner loader = new TestRunner();
    PrintStream output = new Output();
    System.setOut(output);
    System.setErr(output);
    System.setIn(new ByteArrayInputStream(new byte[0]));
    if (!Wire.next()) {
      return;
    }
    // A local variable, where reflection can't reach.
    String proof = Wire.text();
    String mainClass = Wire.text();
    Cases.locate(Wire.IN.readInt());
    for (int left = Wire.IN.readInt(); left > 0; left--) {
      loader.classes.put(Wire.text(), Wire.bytes());
    }
    Thread orphanGuard = new OrphanGuard();
    orphanGuard.start();
    Thread.currentThread().setContextClassLoader(loader);
    Wire.send("started", "");
    try {
      Method main = Class.forName(mainClass, false, loader).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) args);
      Wire.send("proof ", proof);
    } catch (InvocationTargetException e) {
      Cases.abort(requireNonNullElse(e.getCause(), e));
    } catch (Error e) {
      Cases.abort(e);
    }
    Wire.done();
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] code = classes.get(name);
    if (code == null) {
      throw new ClassNotFoundException(name);
    }
    return defineClass(name, code, 0, code.length);
  }

  /** Events share this stream, so the answer must not be able to close it. */
  private static final class Output extends PrintStream {
    Output() {
      super(new FileOutputStream(FileDescriptor.out), true, UTF_8);
    }

    @Override
    public void close() {}
  }

  /** Keeps the JVM until Retake ends it with its children, and no longer than Retake lives. */
  private static final class OrphanGuard extends Thread {
    @Override
    public void run() {
      try {
        Wire.next();
      } catch (IOException e) {
        // As good as the end of the input.
      }
      Runtime.getRuntime().halt(1);
    }
  }
}
