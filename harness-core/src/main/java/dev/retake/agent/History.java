package dev.retake.agent;

import java.util.List;

/**
 * What a trial remembers of its earlier rounds. Parts that an arm withholds are empty.
 *
 * @param answer the latest answer
 * @param feedback the end of the latest feedback
 * @param reflections the newest reflection and up to three before it, oldest first
 * @param summary older reflections in brief, once there are more than five in all
 */
public record History(
    String answer, String feedback, List<Reflection> reflections, String summary) {
  public static final History NONE = new History("", "", List.of(), "");

  public History {
    reflections = List.copyOf(reflections);
  }
}
