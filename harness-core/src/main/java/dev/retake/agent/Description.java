package dev.retake.agent;

import dev.retake.cost.Endpoint;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * How an agent, reflector or check is set up, so that a change is noticed and a run can be costed.
 *
 * @param settings all that affects its results, by name; never a key or a path of this machine
 * @param opaque whether it can change while its settings don't, as a lambda, command or service can
 * @param environment versions to keep with a run, such as the sandbox's; a change is not refused
 */
public record Description(
    Map<String, String> settings,
    boolean opaque,
    List<Endpoint> endpoints,
    Map<String, String> environment) {
  private static final Description CODE = of(Map.of("type", "code")).asOpaque();

  public Description {
    settings = Collections.unmodifiableMap(new TreeMap<>(settings));
    endpoints = List.copyOf(endpoints);
    environment = Collections.unmodifiableMap(new TreeMap<>(environment));
  }

  public static Description of(Map<String, String> settings) {
    return new Description(settings, false, List.of(), Map.of());
  }

  /** The description of an agent, reflector or check; opaque if it gives none. */
  public static Description of(Object part) {
    return part instanceof Described described ? described.description() : CODE;
  }

  public Description and(Map<String, String> more) {
    Map<String, String> all = new HashMap<>(settings);
    all.putAll(more);
    return new Description(all, opaque, endpoints, environment);
  }

  public Description asOpaque() {
    return new Description(settings, true, endpoints, environment);
  }

  public Description calling(Endpoint endpoint) {
    return with("", new Description(Map.of(), false, List.of(endpoint), Map.of()));
  }

  public Description runningOn(Map<String, String> versions) {
    return with("", new Description(Map.of(), false, List.of(), versions));
  }

  /** Adds a part, whose settings are named {@code name.setting}. */
  public Description with(String name, Description part) {
    Map<String, String> all = new HashMap<>(settings);
    part.settings.forEach((key, value) -> all.put(name + "." + key, value));
    Map<String, String> versions = new HashMap<>(environment);
    versions.putAll(part.environment);
    List<Endpoint> called = Stream.concat(endpoints.stream(), part.endpoints.stream()).toList();
    return new Description(all, opaque || part.opaque, called, versions);
  }

  /** For a wrapper that may use the described part several times in one step. */
  public Description times(int uses) {
    return new Description(
        settings, opaque, endpoints.stream().map(e -> e.times(uses)).toList(), environment);
  }
}
