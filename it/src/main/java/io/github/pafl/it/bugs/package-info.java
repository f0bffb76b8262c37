/** The benchmarks that run real bugs as Maven builds. */
@NullMarked
package io.github.pafl.it.bugs;

import org.jspecify.annotations.NullMarked;
