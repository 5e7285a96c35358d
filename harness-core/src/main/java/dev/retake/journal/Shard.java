package dev.retake.journal;

import dev.retake.input.BadInputException;
import dev.retake.input.Text;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One part of a run that is split across machines: every {@code count}th task.
 *
 * @param index from 1 to {@code count}
 */
public record Shard(int index, int count) {
  private static final Pattern SPELLED = Pattern.compile("\\s*(\\d{1,6})\\s*/\\s*(\\d{1,6})\\s*");

  public Shard {
    if (index < 1 || index > count) {
      throw new IllegalArgumentException(
          "a shard counts from 1 up to the number of shards, but was " + index + "/" + count);
    }
  }

  /** Reads text such as {@code 2/4}. */
  public static Shard parse(String text) {
    Matcher parts = SPELLED.matcher(text);
    if (!parts.matches()) {
      throw new IllegalArgumentException("a shard is written as 2/4, but was \"" + text + "\"");
    }
    return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
  }

  public Tasks of(Tasks all) {
    if (count > all.size()) {
      throw new BadInputException(
          "There are " + count + " shards but only " + all.size() + " tasks. Use fewer shards.");
    }
    Set<String> mine = new HashSet<>();
    int position = 0;
    for (Task task : all) {
      if (position++ % count == index - 1) {
        mine.add(task.id());
      }
    }
    return all.filter(task -> mine.contains(task.id()));
  }

  /** The settings by which this shard is later matched with the others of the same tasks. */
  public Map<String, String> settings(Tasks all) {
    String digest = "";
    for (Task task : all) {
      digest = Text.digest(digest + task.id() + task.fingerprint());
    }
    return Map.of(Shards.SETTING, toString(), "allTasks", digest);
  }

  /** What a report on this shard alone must say. */
  public String note() {
    return "This is only shard "
        + this
        + ". For the whole run's figures, give \"retake report\" all the shards' folders.";
  }

  @Override
  public String toString() {
    return index + "/" + count;
  }
}
