package dev.retake.sandbox;

import static java.util.stream.Collectors.joining;

import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Where untrusted code runs. Making one costs nothing: its programs are looked for on first use,
 * which throws BadInputException if they are missing. Immutable.
 */
public final class Sandbox {
  private static final String AVAILABLE = "available";
  private static final List<String> TYPES = List.of("bubblewrap", "container", "none");
  private static final Map<Sandbox, Backend> FOUND = new ConcurrentHashMap<>();

  private final String type;
  private final String image;
  private final String engine;
  private final List<Path> visible;

  private Sandbox(String type, String image, String engine, List<Path> visible) {
    this.type = type;
    this.image = image;
    this.engine = engine;
    this.visible = visible;
  }

  /** Bubblewrap if it works here, else a container. Never unisolated. */
  public static Sandbox available() {
    return of(AVAILABLE);
  }

  public static Sandbox bubblewrap() {
    return of("bubblewrap");
  }

  /** A container of an image that is already on this machine. */
  public static Sandbox container(String image) {
    if (image.isBlank() || image.startsWith("-")) {
      throw new IllegalArgumentException("\"" + image + "\" is not the name of an image");
    }
    return new Sandbox("container", image, "", List.of());
  }

  /** No isolation: code can do all that the user can. Only for code that you trust. */
  public static Sandbox none() {
    return of("none");
  }

  /** The sandbox that an experiment's {@code sandbox} key names. */
  public static Sandbox from(Fields experiment) {
    Fields spec = experiment.section("sandbox", "type").allow("type", "image", "engine", "visible");
    boolean contained = spec.has("image") || spec.has("engine");
    String implied = contained ? "container" : AVAILABLE;
    String type = spec.has("type") ? spec.choice("type", TYPES) : implied;
    if (contained && !type.equals("container")) {
      throw spec.error("type", "only a container has an image or an engine. Remove them.");
    }
    Sandbox sandbox =
        spec.has("image") ? spec.valid("image", () -> container(spec.text("image"))) : of(type);
    for (Fields path : spec.sections("visible", "path")) {
      sandbox = sandbox.withVisible(path.existing("path"));
    }
    return sandbox.withEngine(spec.text("engine", ""));
  }

  private static Sandbox of(String type) {
    return new Sandbox(type, "", "", List.of());
  }

  /** The command that runs containers. By default, the first of docker and podman that works. */
  public Sandbox withEngine(String command) {
    return new Sandbox(type, image, command, visible);
  }

  /** Lets code read one more file or folder, such as a toolchain, at its own path. */
  public Sandbox withVisible(Path path) {
    List<Path> more = new ArrayList<>(visible);
    more.add(path.toAbsolutePath().normalize());
    return new Sandbox(type, image, engine, List.copyOf(more));
  }

  /** Starts a program that takes requests, in an empty working folder. */
  public Job start(Launch launch) {
    return backend().start(launch, null);
  }

  /**
   * Runs a program to its end in a copy of {@code folder}. The folder must be a scratch one, since
   * without isolation it is used as it is.
   */
  public ProgramResult run(Launch launch, Scratch folder, Duration limit)
      throws InterruptedException {
    try (Job job = backend().start(launch, folder)) {
      return job.finish(limit);
    }
  }

  /** Where a program finds one of its launch's {@link Launch#files}. */
  public String pathOf(Path file) {
    return isolates() ? Backend.mountPoint(file) : file.toString();
  }

  /** A class path of a launch's files. */
  public String searchPath(List<Path> files) {
    return files.stream().map(this::pathOf).collect(joining(isolates() ? ":" : File.pathSeparator));
  }

  public boolean isolates() {
    return !type.equals("none");
  }

  /** Whether programs come from an image, and not from this machine. */
  public boolean usesImage() {
    return backend() instanceof Container;
  }

  /** The back end in use and its version, as in {@code bubblewrap 0.8.0}. */
  public String version() {
    return backend().version();
  }

  /** The image that the user named; empty if none was. */
  public String image() {
    return image;
  }

  /** The paths added by {@link #withVisible}. */
  public List<Path> visible() {
    return visible;
  }

  private Backend backend() {
    return FOUND.computeIfAbsent(this, Sandbox::find);
  }

  private Backend find() {
    if (!isolates()) {
      return new Unisolated();
    }
    List<String> reasons = new ArrayList<>();
    Optional<Backend> found = Optional.empty();
    if (!type.equals("container")) {
      found = Bubblewrap.find(visible, reasons);
    }
    if (found.isEmpty() && !type.equals("bubblewrap")) {
      found = Container.find(engine, image, visible, reasons);
    }
    return found.orElseThrow(
        () ->
            new BadInputException(
                "Code checks need a sandbox, but "
                    + String.join("; ", reasons)
                    + ". On Linux, install bubblewrap (apt-get install bubblewrap); elsewhere,"
                    + " install and start Docker or Podman. To run code that you trust without"
                    + " isolation, set \"sandbox: none\" or use Sandbox.none()."));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Sandbox that
        && type.equals(that.type)
        && image.equals(that.image)
        && engine.equals(that.engine)
        && visible.equals(that.visible);
  }

  @Override
  public int hashCode() {
    return Objects.hash(type, image, engine, visible);
  }

  @Override
  public String toString() {
    return type;
  }
}
