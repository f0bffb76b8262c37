package io.github.pafl.maven.internal.rerun;

import io.github.pafl.agent.internal.journal.Selection;

/** Tests of one class, with the fork that they ran in. */
record ForkSelection(int fork, Selection selection) {}
