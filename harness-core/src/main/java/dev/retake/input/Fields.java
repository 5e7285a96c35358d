package dev.retake.input;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One object from a user's file or settings. Every getter's error names the file and line. */
public final class Fields {
  private final Map<String, Object> values;
  private final Place place;

  Fields(Map<String, Object> values, Place place) {
    this.values = values;
    this.place = place;
  }

  /** Reads a YAML or JSON file that holds one object. */
  public static Fields read(Path file) {
    return Rows.readSettings(Source.of(file));
  }

  /** Settings from elsewhere than a file; errors begin with {@code origin}. */
  public static Fields of(Map<String, ?> values, String origin) {
    return new Fields(new LinkedHashMap<>(values), new Place(origin));
  }

  /** Strings, booleans, decimals, nulls, and lists and maps of those. */
  public Map<String, Object> values() {
    return Collections.unmodifiableMap(values);
  }

  public boolean has(String key) {
    return get(key) != null;
  }

  /** The file and line, as in {@code tasks.jsonl:14}. */
  public String where() {
    return place.toString();
  }

  public int line() {
    return place.line();
  }

  /** What separates the cells, if this is a table's row; otherwise 0. */
  public char separator() {
    return place.separator();
  }

  /** Refuses any other key, naming the nearest known one. */
  public Fields allow(String... known) {
    List<String> keys = List.of(known);
    for (String key : values.keySet()) {
      boolean column = isRow() && keys.stream().map(Names::fold).anyMatch(Names.fold(key)::equals);
      if (!keys.contains(key) && !column) {
        throw error(key, Spelling.unknown("key", place.shown(key), key, keys));
      }
    }
    return this;
  }

  public String text(String key) {
    Object value = get(key);
    if (value == null) {
      throw error("\"" + place.shown(key) + "\" is missing. Add it.");
    }
    if (value instanceof Map || value instanceof List) {
      throw mistyped(key, "one value");
    }
    return Json.text(value);
  }

  public String text(String key, String fallback) {
    return has(key) ? text(key) : fallback;
  }

  /** One of the given words. */
  public String choice(String key, Collection<String> known) {
    String word = text(key);
    if (!known.contains(word)) {
      throw error(key, Spelling.unknown(place.shown(key), word, word, known));
    }
    return word;
  }

  /** A list of values; a lone value counts as a list of one. */
  public List<String> texts(String key) {
    Fields items = items(key);
    return items.values.keySet().stream().map(items::text).toList();
  }

  public BigDecimal decimal(String key) {
    try {
      return get(key) instanceof BigDecimal number
          ? number
          : new BigDecimal(Text.head(text(key).strip(), 1000));
    } catch (NumberFormatException e) {
      throw mistyped(key, "a number such as 1234.5");
    }
  }

  public double number(String key, double fallback) {
    double number = has(key) ? decimal(key).doubleValue() : fallback;
    if (has(key) && Double.isInfinite(number)) {
      throw mistyped(key, "a smaller number");
    }
    return number;
  }

  public int integer(String key, int fallback) {
    try {
      return has(key) ? decimal(key).intValueExact() : fallback;
    } catch (ArithmeticException e) {
      throw mistyped(key, "a whole number up to " + Integer.MAX_VALUE);
    }
  }

  public boolean flag(String key) {
    return switch (text(key).strip().toLowerCase(Locale.ROOT)) {
      case "true", "yes", "1" -> true;
      case "false", "no", "0" -> false;
      default -> throw mistyped(key, "true or false");
    };
  }

  public boolean flag(String key, boolean fallback) {
    return has(key) ? flag(key) : fallback;
  }

  /** The folder that this file's paths are relative to. */
  public Path folder() {
    return place.folder();
  }

  /** A path, relative to this file, that need not exist. */
  public Path path(String key) {
    return valid(key, () -> folder().resolve(text(key).replace('\\', '/')));
  }

  /** A file or folder, relative to this file, that must exist. */
  public Path existing(String key) {
    Path path = path(key);
    if (!Files.exists(path)) {
      throw error(key, "there is no file " + path + ". Paths are relative to this file.");
    }
    return path;
  }

  /** A nested object; empty if the key is absent. */
  public Fields section(String key) {
    if (get(key) instanceof Map<?, ?> map) {
      return new Fields(named(map), place.inside(key));
    }
    if (has(key)) {
      throw mistyped(key, "a set of \"key: value\" settings");
    }
    return new Fields(Map.of(), place.inside(key));
  }

  /** A nested object, where a lone value is short for {@code {mainKey: value}}. */
  public Fields section(String key, String mainKey) {
    return !has(key) || get(key) instanceof Map
        ? section(key)
        : new Fields(Map.of(mainKey, text(key)), place.inside(key));
  }

  /** These settings less some keys, for handing the rest to another reader. */
  public Fields without(String... keys) {
    Map<String, Object> rest = new LinkedHashMap<>(values);
    rest.keySet().removeAll(List.of(keys));
    return new Fields(rest, place);
  }

  /** A list of nested objects, each as in {@link #section(String, String)}. */
  public List<Fields> sections(String key, String mainKey) {
    Fields items = items(key);
    return items.values.keySet().stream().map(index -> items.section(index, mainKey)).toList();
  }

  /** Builds a value, turning its IllegalArgumentException into an error at this key's line. */
  public <T> T valid(String key, Supplier<T> build) {
    try {
      return build.get();
    } catch (IllegalArgumentException e) {
      throw error(key, e.getMessage() + ".");
    }
  }

  public BadInputException error(String message) {
    return new BadInputException(place + ": " + message);
  }

  public BadInputException error(String key, String message) {
    return new BadInputException(place.inside(key) + ": " + message);
  }

  static Map<String, Object> named(Map<?, ?> map) {
    Map<String, Object> named = new LinkedHashMap<>();
    map.forEach((name, value) -> named.put(name.toString(), value));
    return named;
  }

  // People restyle a table's header, so its names are matched loosely.
  private @Nullable Object get(String key) {
    return isRow() ? Names.find(values, key) : values.get(key);
  }

  private boolean isRow() {
    return place.separator() != 0;
  }

  private Fields items(String key) {
    Object value = get(key);
    List<?> list = value instanceof List<?> all ? all : value == null ? List.of() : List.of(value);
    Map<String, Object> items = new LinkedHashMap<>();
    list.forEach(item -> items.put(String.valueOf(items.size()), item));
    return new Fields(items, place.inside(key));
  }

  private BadInputException mistyped(String key, String wanted) {
    String value = Text.head(Json.write(get(key)), 60);
    return error(key, "\"%s\" must be %s, but was %s.".formatted(place.shown(key), wanted, value));
  }
}
