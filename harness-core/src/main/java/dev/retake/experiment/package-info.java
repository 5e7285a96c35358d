/** Sets up and runs experiments: tasks, by arms, by epochs. */
@NullMarked
package dev.retake.experiment;

import org.jspecify.annotations.NullMarked;
