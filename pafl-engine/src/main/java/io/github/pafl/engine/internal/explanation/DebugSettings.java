package io.github.pafl.engine.internal.explanation;

import io.github.pafl.engine.internal.method.debug.FeedbackRule;
import io.github.pafl.engine.internal.method.debug.GraphBounds;
import java.util.List;

/** The reader's judgments, how they count, and how much a graph shows. */
public record DebugSettings(
    List<NamedLines> correct, List<NamedLines> faulty, FeedbackRule rule, GraphBounds bounds) {}
