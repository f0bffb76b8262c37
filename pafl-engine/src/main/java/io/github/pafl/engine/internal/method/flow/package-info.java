/** What the code says of how its lines follow and depend on each other. */
@NullMarked
package io.github.pafl.engine.internal.method.flow;

import org.jspecify.annotations.NullMarked;
