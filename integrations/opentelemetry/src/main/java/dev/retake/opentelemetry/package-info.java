/** Traces a run with OpenTelemetry. */
@NullMarked
package dev.retake.opentelemetry;

import org.jspecify.annotations.NullMarked;
