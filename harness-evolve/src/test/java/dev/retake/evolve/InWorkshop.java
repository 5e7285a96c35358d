package dev.retake.evolve;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a workshop of its own. */
abstract class InWorkshop {
  @TempDir Path folder;
  Workshop shop;

  @BeforeEach
  void openWorkshop() {
    shop = new Workshop(folder.resolve("project"));
  }
}
