@import io.github.pafl.engine.internal.explanation.model.CauseView
@import io.github.pafl.maven.internal.report.Page
@import static io.github.pafl.engine.internal.recording.Failure.cut
@import static io.github.pafl.engine.internal.warning.Warnings.count
@import static io.github.pafl.maven.internal.report.Phrases.capitalized
@import static io.github.pafl.maven.internal.report.Phrases.first
@param Page page
@param CauseView cause
<section class="cause${cause.checked() ? " checked" : ""}">
<h2>${cause.text()}</h2>
@for(var excerpt : first(10, cause.excerpts()))
<p><strong>${excerpt.place().file()}:${excerpt.place().line()}</strong>@if(!excerpt.reason().isEmpty()) <span class="muted">${capitalized(cut(excerpt.reason(), 300))}.</span>@endif</p>
@if(!excerpt.diff().isEmpty())
<pre class="diff" tabindex="0">@for(var line : excerpt.diff())@if(line.startsWith("-"))<del>${line}</del>@elseif(line.startsWith("+"))<ins>${line}</ins>@else<span>${line}</span>@endif@endfor</pre>
@endif
@endfor
@if(cause.excerpts().size() > 10)<p class="muted">And ${count(cause.excerpts().size() - 10, "more place")}, which ranking.json lists.</p>@endif
@for(var note : cause.notes())
<p>${cut(note, 500)}</p>
@endfor
@if(cause.chain() != null)@template.part.chain(page, cause.chain())@endif
<p class="muted">${cause.tests().size() == 1 ? "Test" : "Tests"}: ${cut(String.join(", ", first(5, cause.tests()).stream().map(test -> test.shortName()).toList()), 600)}@if(cause.tests().size() > 5) and ${cause.tests().size() - 5} more@endif</p>
@if(!cause.patchName().isEmpty())<p><a href="${cause.patchName()}">${cause.patchName()}</a> ${cause.patchEffect()}, with <code>git apply</code> at the repository's root.</p>@endif
</section>
