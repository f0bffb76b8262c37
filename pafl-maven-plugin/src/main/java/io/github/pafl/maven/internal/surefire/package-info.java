/** What Surefire and Failsafe were told, and what they reported. */
@NullMarked
package io.github.pafl.maven.internal.surefire;

import org.jspecify.annotations.NullMarked;
