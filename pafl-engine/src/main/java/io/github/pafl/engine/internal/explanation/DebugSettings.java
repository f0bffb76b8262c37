package io.github.pafl.engine.internal.explanation;

import io.github.pafl.engine.internal.method.debug.FeedbackRule;
import io.github.pafl.engine.internal.method.debug.GraphBounds;
import io.github.pafl.engine.internal.method.debug.Questions;
import java.util.List;
import java.util.Map;

/** The reader's judgments, how they count, and how much a graph shows. */
public record DebugSettings(
    List<NamedLines> correct,
    List<NamedLines> faulty,
    Map<String, Questions.Answer> answers,
    FeedbackRule rule,
    GraphBounds bounds) {}
