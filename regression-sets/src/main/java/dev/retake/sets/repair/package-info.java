/** An offline agent that repairs Java by random search. It is not a language model. */
@NullMarked
package dev.retake.sets.repair;

import org.jspecify.annotations.NullMarked;
