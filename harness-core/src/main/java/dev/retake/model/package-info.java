/** Agents that live outside the JVM: models, commands and services, their prices and recordings. */
@NullMarked
package dev.retake.model;

import org.jspecify.annotations.NullMarked;
