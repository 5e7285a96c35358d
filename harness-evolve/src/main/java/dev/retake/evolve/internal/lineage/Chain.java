package dev.retake.evolve.internal.lineage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.retake.evolve.Decision;
import dev.retake.evolve.internal.store.Disk;
import dev.retake.evolve.internal.store.Records;
import dev.retake.input.BadInputException;
import dev.retake.input.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of lineage.jsonl. Each line ends in a hash of itself and of the hash before it. */
record Chain(Path file, String text, List<Decision> decisions, List<String> hashes) {
  private static final Pattern SEALED = Pattern.compile("(?s)(.*),\"hash\":\"([0-9a-f]{64})\"}");

  /** A line that was changed, moved or removed is bad input. */
  static Chain read(Path state) {
    Path file = state.resolve("lineage.jsonl");
    return parse(file, Disk.read(file));
  }

  private static Chain parse(Path file, String text) {
    List<Decision> decisions = new ArrayList<>();
    List<String> hashes = new ArrayList<>();
    String previous = "";
    for (String line : text.lines().toList()) {
      Matcher sealed = SEALED.matcher(line);
      int number = decisions.size() + 1;
      if (!sealed.matches() || !sealed.group(2).equals(hash(previous, sealed.group(1) + "}"))) {
        throw new BadInputException(
            file
                + ":"
                + number
                + ": the lineage is broken here: this line was changed, or one before it was"
                + " removed. Restore the file from a copy.");
      }
      previous = sealed.group(2);
      hashes.add(previous);
      decisions.add(Records.read(sealed.group(1) + "}", Decision.class, file, number));
    }
    return new Chain(file, text, List.copyOf(decisions), List.copyOf(hashes));
  }

  /** The hash after so many decisions. */
  String hashAfter(int count) {
    return count == 0 ? "" : hashes.get(count - 1);
  }

  Chain with(Decision next) {
    String body = Records.write(next);
    String earlier = text.isEmpty() || text.endsWith("\n") ? text : text + "\n";
    String seal = ",\"hash\":\"" + hash(hashAfter(decisions.size()), body) + "\"}\n";
    return parse(file, earlier + body.substring(0, body.length() - 1) + seal);
  }

  private static String hash(String previous, String body) {
    return HexFormat.of().formatHex(Text.sha256().digest((previous + body).getBytes(UTF_8)));
  }
}
