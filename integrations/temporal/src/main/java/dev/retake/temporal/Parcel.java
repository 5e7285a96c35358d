package dev.retake.temporal;

import java.util.List;

/**
 * Bytes of any length, of which only a few enter the run's workflow.
 *
 * @param parked the ids of the workflows that hold its beginning, in order
 * @param tail the rest, in Base64
 */
record Parcel(List<String> parked, String tail) {
  static final Parcel EMPTY = new Parcel(List.of(), "");
}
