/** Agents and reflectors, and what passes between them and the loop. */
@NullMarked
package dev.retake.agent;

import org.jspecify.annotations.NullMarked;
