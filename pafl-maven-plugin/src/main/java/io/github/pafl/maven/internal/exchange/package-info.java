/** Other tools' formats: JaCoCo's execution data and GZoltar's text files. */
@NullMarked
package io.github.pafl.maven.internal.exchange;

import org.jspecify.annotations.NullMarked;
