package dev.retake.cli;

import java.util.ResourceBundle;
import picocli.CommandLine.IVersionProvider;

/** The version that the build wrote into version.properties. */
final class Version implements IVersionProvider {
  @Override
  public String[] getVersion() {
    return new String[] {
      "retake " + ResourceBundle.getBundle("dev.retake.cli.version").getString("version")
    };
  }
}
