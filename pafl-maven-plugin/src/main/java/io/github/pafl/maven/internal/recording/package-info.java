/** What one test execution leaves in {@code target/pafl}: its coverage and its verdicts. */
@NullMarked
package io.github.pafl.maven.internal.recording;

import org.jspecify.annotations.NullMarked;
