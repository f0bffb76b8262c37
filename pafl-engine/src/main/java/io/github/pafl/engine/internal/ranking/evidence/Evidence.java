package io.github.pafl.engine.internal.ranking.evidence;

/**
 * One analysis's finding about one block.
 *
 * @param strength from 0 (says nothing) to 1 (the most that this kind can say)
 * @param text the finding in plain words, completing "this line ..." or "this line was ..."
 */
public record Evidence(EvidenceKind kind, int block, double strength, String text) {}
