package dev.retake.agent;

/** An agent, reflector or check that can say how it is set up. */
public interface Described {
  Description description();
}
