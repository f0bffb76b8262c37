@import io.github.pafl.maven.internal.report.Page
@import io.github.pafl.engine.internal.explanation.model.RankedLine
@param Page page
@param RankedLine line
@template.part.link(page, page.pages().href(line.code()), line.location())