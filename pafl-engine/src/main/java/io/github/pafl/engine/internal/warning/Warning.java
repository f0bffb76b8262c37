package io.github.pafl.engine.internal.warning;

/**
 * Trouble that limits a report.
 *
 * @param code a stable name for the kind of trouble, under which the manual files it
 * @param text the cause and the remedy
 */
public record Warning(String code, String text) {}
