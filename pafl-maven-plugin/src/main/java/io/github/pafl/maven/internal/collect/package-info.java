/** Arms the agent for a test execution, and turns what it and Surefire leave into a recording. */
@NullMarked
package io.github.pafl.maven.internal.collect;

import org.jspecify.annotations.NullMarked;
