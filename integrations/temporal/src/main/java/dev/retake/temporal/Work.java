package dev.retake.temporal;

import java.util.Map;

/**
 * The paid results of some trials, as a job, a heartbeat or a result carries them.
 *
 * @param lines journal lines
 * @param pending the line of a round in progress
 * @param folders the working directories of unfinished trials, by arm
 */
record Work(Parcel lines, Parcel pending, Map<String, Parcel> folders) {
  static final Work NONE = new Work(Parcel.EMPTY, Parcel.EMPTY, Map.of());
}
