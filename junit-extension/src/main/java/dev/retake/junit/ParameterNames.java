package dev.retake.junit;

import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestPlan;

/**
 * Learns the configuration parameters' names from the launcher, since an extension can look one up
 * but not list them. Public only so that it can be loaded as a service.
 */
public final class ParameterNames implements TestExecutionListener {
  @Override
  public void testPlanExecutionStarted(TestPlan plan) {
    Parameters.learn(plan.getConfigurationParameters().keySet());
  }
}
