@import gg.jte.support.ForSupport
@import io.github.pafl.maven.internal.report.Page
@import static io.github.pafl.engine.internal.recording.Failure.cut
@import static io.github.pafl.engine.internal.warning.Warnings.count
@import static io.github.pafl.maven.internal.report.Phrases.first
@import static io.github.pafl.maven.internal.report.Phrases.rest
@param Page page
!{var groups = page.report().ranking().suspects();}
!{var others = page.pages().ungrouped();}
@template.part.frame(page = page, title = "Failing tests", current = "failures", content = @`
<h1>Failing tests</h1>
@for(var group : groups)
<h2>@if(group.isEmpty())No line was found that would explain ${count(group.tests().size(), "test")}@elseThe best guess for ${count(group.tests().size(), "test")} is @template.part.place(page, group.best())@endif</h2>
@for(var test : ForSupport.of(page.pages().detailed(group)))
@template.part.failure(page, test.get(), test.getIndex() < 3)
@endfor
@endfor
@if(!others.isEmpty())<h2>${groups.isEmpty() ? count(others.size(), "test") : "The other failing tests"}</h2>@endif
@for(var test : ForSupport.of(first(100, others)))
@template.part.failure(page, test.get(), test.getIndex() < 3)
@endfor
<ul class="failed">
@for(var test : first(10_000, rest(100, others)))
<li id="${page.pages().idOf(test)}"><strong>${cut(test.shortName(), 200)}</strong> <span class="message">${test.failure().brief()}</span></li>
@endfor
</ul>
`)
