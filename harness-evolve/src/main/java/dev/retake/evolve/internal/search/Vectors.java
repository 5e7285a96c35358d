package dev.retake.evolve.internal.search;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.retake.agent.Description;
import dev.retake.evolve.Embedder;
import dev.retake.evolve.internal.store.Disk;
import dev.retake.evolve.internal.store.Records;
import dev.retake.input.Text;
import java.io.File;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Lessons' embeddings, kept on disk by batch so that each is paid for once. */
final class Vectors {
  private static final int BATCH = 64;

  record Stored(String text, String vector) {}

  private Vectors() {}

  static List<float[]> of(List<String> texts, Embedder embedder, Path cache) {
    Description description = Description.of(embedder);
    Path folder =
        description.opaque() ? null : cache.resolve(Text.digest(description.settings().toString()));
    Map<String, float[]> known = folder == null ? new HashMap<>() : read(folder);
    List<String> missing =
        texts.stream().distinct().filter(text -> !known.containsKey(text)).toList();
    for (int from = 0; from < missing.size(); from += BATCH) {
      List<String> batch = missing.subList(from, Math.min(missing.size(), from + BATCH));
      List<float[]> vectors = embedder.embed(batch);
      StringBuilder lines = new StringBuilder();
      for (int i = 0; i < batch.size(); i++) {
        known.put(batch.get(i), vectors.get(i));
        lines.append(Records.write(new Stored(batch.get(i), encode(vectors.get(i))))).append('\n');
      }
      if (folder != null) {
        Disk.replace(folder.resolve(UUID.randomUUID() + ".jsonl"), lines.toString());
      }
    }
    return texts.stream().map(text -> requireNonNull(known.get(text))).toList();
  }

  private static Map<String, float[]> read(Path folder) {
    Map<String, float[]> known = new HashMap<>();
    for (File file :
        requireNonNullElse(
            folder.toFile().listFiles((parent, name) -> name.endsWith(".jsonl")), new File[0])) {
      int number = 0;
      for (String line : Disk.read(file.toPath()).lines().toList()) {
        Stored stored = Records.read(line, Stored.class, file.toPath(), ++number);
        known.put(stored.text(), decode(stored.vector()));
      }
    }
    return known;
  }

  private static String encode(float[] vector) {
    ByteBuffer bytes = ByteBuffer.allocate(vector.length * Float.BYTES);
    bytes.asFloatBuffer().put(vector);
    return Base64.getEncoder().encodeToString(bytes.array());
  }

  private static float[] decode(String text) {
    byte[] bytes = Base64.getDecoder().decode(text);
    float[] vector = new float[bytes.length / Float.BYTES];
    ByteBuffer.wrap(bytes).asFloatBuffer().get(vector);
    return vector;
  }
}
