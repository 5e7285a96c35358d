/** AssertJ assertions on promotions. AssertJ is an optional dependency: add it to use these. */
@NullMarked
package dev.retake.evolve.assertj;

import org.jspecify.annotations.NullMarked;
