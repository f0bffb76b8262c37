package io.github.pafl.engine.internal.explanation.model;

import io.github.pafl.engine.internal.recording.TestResult;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is said about one group of failing tests. Every writer shows the same answers, in one order.
 *
 * @param cause null if the tests have none, or if an earlier answer has told it
 * @param tests those to name. A cause has none if the answers right after it name them all.
 * @param suspects the lines to look at, which a cause may make needless
 * @param noLead says what has been ruled out if there is no line to offer, or is ""
 * @param remarks on those of the tests that have no cause to tell them
 */
public record Answer(
    @Nullable CauseView cause,
    List<TestResult> tests,
    Suspects suspects,
    String noLead,
    List<String> remarks) {}
