@import io.github.pafl.engine.internal.explanation.model.SliceView
@import io.github.pafl.maven.internal.report.Page
@import static io.github.pafl.engine.internal.recording.Failure.cut
@param Page page
@param SliceView.Step step
<li><span>@template.part.link(page, page.pages().hrefOf(step), step.location())</span> <strong>${cut(step.sentence(), 300)}</strong>@if(!step.text().isEmpty()) <code>${cut(step.text().trim(), 160)}</code>@endif</li>
