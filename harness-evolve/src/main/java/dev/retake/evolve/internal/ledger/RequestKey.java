package dev.retake.evolve.internal.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.retake.evolve.internal.store.Disk;
import dev.retake.evolve.internal.text.Words;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Digests requests with a secret, so that a reader of the ledger can't test guesses at them. */
public final class RequestKey {
  private static final String ALGORITHM = "HmacSHA256";

  private final String secret;

  private RequestKey(String secret) {
    this.secret = secret;
  }

  static RequestKey fresh() {
    byte[] secret = new byte[32];
    new SecureRandom().nextBytes(secret);
    return new RequestKey(HexFormat.of().formatHex(secret));
  }

  static Optional<RequestKey> read(Path file) {
    return Optional.of(Disk.read(file).strip())
        .filter(text -> !text.isEmpty())
        .map(RequestKey::new);
  }

  RequestKey write(Path file) throws IOException {
    Disk.replace(file, "");
    if (FileSystems.getDefault().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    }
    Disk.replace(file, secret + "\n");
    return this;
  }

  /** Requests that differ only in case or spacing are one task. */
  public String digest(String request) {
    try {
      Mac mac = Mac.getInstance(ALGORITHM);
      mac.init(new SecretKeySpec(secret.getBytes(UTF_8), ALGORITHM));

      return HexFormat.of().formatHex(mac.doFinal(Words.plain(request).getBytes(UTF_8)), 0, 16);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }
}
