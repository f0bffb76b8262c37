@import io.github.pafl.engine.internal.explanation.model.CauseView
@import io.github.pafl.engine.internal.explanation.model.Answer
@import io.github.pafl.maven.internal.report.Page
@import static io.github.pafl.engine.internal.recording.Failure.cut
@import static io.github.pafl.maven.internal.report.Phrases.first
@import static io.github.pafl.maven.internal.report.Phrases.rest
@param Page page
@param Answer answer
@param CauseView cause
@param String id
<section id="${id}" class="cause${cause.checked() ? " checked" : ""}">
<h2>${cause.claim()}</h2>
@if(!cause.detail().isEmpty())<p class="detail">${cause.detail()}</p>@endif
@template.part.brief(page, answer, id)
@template.part.excerpts(page, first(5, cause.excerpts()))
@template.part.more(id = id + "-places", size = cause.excerpts().size() - 5, content = @`@template.part.excerpts(page, rest(5, cause.excerpts()))`)
@if(!cause.because().steps().isEmpty())
<h3>${cause.because().title()}</h3>
<ol class="chain because">@for(var step : cause.because().steps())<li><span>@template.part.link(page, page.pages().href(step), step.place().label())</span> <strong>${cut(step.reason(), 500)}</strong></li>@endfor</ol>
@endif
@for(var note : cause.notes())
<p>${cut(note, 1_600)}</p>
@endfor
@if(cause.chain() != null)@template.part.chain(page, cause.chain(), id + "-steps")@endif

</section>
