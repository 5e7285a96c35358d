/** Whatever costs money: trials, and calls to the curator and the judge, under one ceiling. */
@NullMarked
package dev.retake.evolve.internal.paid;

import org.jspecify.annotations.NullMarked;
