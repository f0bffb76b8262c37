/** The report, as every writer gets it. */
@NullMarked
package io.github.pafl.engine.internal.explanation.model;

import org.jspecify.annotations.NullMarked;
