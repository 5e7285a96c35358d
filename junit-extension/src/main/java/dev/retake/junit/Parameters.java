package dev.retake.junit;

import dev.retake.experiment.ExperimentFile;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Reads the {@code retake.*} configuration parameters into the shape of an experiment file. */
final class Parameters {
  private static final String PREFIX = "retake.";
  private static final List<String> KEYS =
      Stream.concat(
              ExperimentFile.KEYS.stream(),
              Stream.of("model", "resume", "baseline", "record", "journals", "reports"))
          .toList();
  private static final Set<String> LISTS =
      Set.of("arms", "ids", "tags", "excludeTags", "command", "visible");
  // What a lone value stands for when the same key also has nested ones.
  private static final Map<String, String> MAIN_KEYS =
      Map.of(
          "model", "name",
          "http", "url",
          "tasks", "file",
          "development", "file",
          "check", "type",
          "finalCheck", "type",
          "sandbox", "type");
  private static final Pattern PRICE = Pattern.compile("(prices)\\.(.+)\\.([^.]+)");
  private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?");
  private static final Set<String> learned = ConcurrentHashMap.newKeySet();

  private Parameters() {}

  static void learn(Set<String> names) {
    names.stream().filter(name -> name.startsWith(PREFIX)).forEach(learned::add);
  }

  static Fields read(ExtensionContext context) {
    Set<String> names = new TreeSet<>(learned);
    names.addAll(System.getProperties().stringPropertyNames());
    KEYS.forEach(key -> names.add(PREFIX + key));
    Map<String, String> given = new TreeMap<>();
    for (String name : names) {
      if (name.startsWith(PREFIX)) {
        context.getConfigurationParameter(name).ifPresent(value -> given.put(name, value.strip()));
      }
    }
    Map<String, Object> tree = new LinkedHashMap<>();
    given.forEach((name, value) -> put(tree, path(name), name, value));
    Fields parameters = of(tree).allow(KEYS.toArray(String[]::new));
    if (parameters.has("baseline")) {
      parameters.choice("baseline", List.of("record", "afresh"));
    }
    return parameters;
  }

  static Fields of(Map<String, ?> values) {
    return Fields.of(values, "retake.* parameters");
  }

  private static List<String> path(String name) {
    String key = name.substring(PREFIX.length()).replaceFirst("^model(?=\\.|$)", "agent.model");
    // Models' names have dots of their own.
    Matcher price = PRICE.matcher(key);
    return price.matches()
        ? List.of(price.group(1), price.group(2), price.group(3))
        : List.of(key.split("\\.", -1));
  }

  /** Names come sorted, so a lone value is met before the keys nested under it. */
  private static void put(
      Map<String, Object> section, List<String> path, String name, String text) {
    String key = path.get(0);
    Object earlier = section.get(key);
    if (text.isEmpty()) {
      throw new BadInputException(name + " is empty. Give it a value, or remove it.");
    }
    if (path.size() == 1 && earlier == null) {
      section.put(key, value(key, text));
      return;
    }
    Map<String, Object> nested = new LinkedHashMap<>();
    if (path.size() > 1 && earlier instanceof Map<?, ?> map) {
      map.forEach((inner, value) -> nested.put(inner.toString(), value));
    } else if (path.size() > 1 && earlier != null && MAIN_KEYS.containsKey(key)) {
      nested.put(MAIN_KEYS.get(key), earlier);
    } else if (earlier != null) {
      throw new BadInputException(
          name + " clashes with another parameter that sets \"" + key + "\". Remove one of them.");
    }
    put(nested, path.subList(1, path.size()), name, text);
    section.put(key, nested);
  }

  /** Typed as YAML would type it, since some values are passed on to a model as JSON. */
  private static Object value(String key, String text) {
    if (LISTS.contains(key)) {
      return List.of(text.split("\\s*,\\s*", -1));
    }
    if (text.equals("true") || text.equals("false")) {
      return Boolean.valueOf(text);
    }
    return NUMBER.matcher(text).matches() ? new BigDecimal(text) : text;
  }
}
