/** The report model and its writers, which compute nothing. */
@NullMarked
package io.github.pafl.maven.internal.report;

import org.jspecify.annotations.NullMarked;
