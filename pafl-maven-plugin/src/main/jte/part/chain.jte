@import io.github.pafl.maven.internal.report.Page
@import io.github.pafl.engine.internal.explanation.model.SliceView
@import static io.github.pafl.engine.internal.recording.Failure.cut
@import static io.github.pafl.engine.internal.warning.Warnings.count
@param Page page
@param SliceView.Chain chain
<ol class="chain">
@for(var step : chain.steps())
<li><span>@template.part.link(page, page.pages().hrefOf(step), step.location())</span> <strong>${cut(step.sentence(), 200)}</strong>@if(!step.text().isEmpty()) <code>${cut(step.text().trim(), 160)}</code>@endif</li>
@if(step.omittedAfter() > 0)<li class="muted">${count(step.omittedAfter(), "more step")}</li>@endif
@endfor
</ol>
