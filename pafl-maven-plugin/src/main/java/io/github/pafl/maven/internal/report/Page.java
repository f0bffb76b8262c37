package io.github.pafl.maven.internal.report;

import io.github.pafl.engine.internal.explanation.model.Report;

/**
 * What a template renders.
 *
 * @param base the way from this page to the report's directory
 */
public record Page(Report report, Pages pages, String base) {
  /** The language of a source file, as the highlighter names it. */
  public static String languageOf(String fileName) {
    return fileName.endsWith(".kt") ? "kotlin" : "java";
  }
}
