/** What the project's class files say about its code, read and never loaded. */
@NullMarked
package io.github.pafl.maven.internal.structure;

import org.jspecify.annotations.NullMarked;
