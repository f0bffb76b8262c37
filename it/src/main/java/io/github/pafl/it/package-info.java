/** The benchmarks. docs/reference/benchmarks.md has their commands and results. */
@NullMarked
package io.github.pafl.it;

import org.jspecify.annotations.NullMarked;
