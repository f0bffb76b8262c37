@import io.github.pafl.engine.internal.explanation.model.Context
@import io.github.pafl.maven.internal.report.Page
@import static io.github.pafl.engine.internal.recording.Failure.cut
@import static io.github.pafl.engine.internal.warning.Warnings.count
@import static io.github.pafl.maven.internal.report.Phrases.first
@param Page page
@param Context.Comparison comparison
@param boolean open
!{var ranking = page.report().ranking();}
!{var test = comparison.test();}
!{var trace = page.pages().trace(test);}
!{var findings = ranking.findingsOf(test);}
!{var slice = ranking.sliceOf(test);}
<section class="failure">
<h3>${cut(test.shortName(), 300)}</h3>
@if(!test.failure().message().isEmpty())<pre class="message">${test.failure().message()}</pre>@endif
@if(!trace.isEmpty())
<details open="${open}">
<summary>Stack trace</summary>
<pre class="trace">@for(var row : trace)@if(row.href().isEmpty())${row.text()}@else${"  "}<a href="${row.href()}">${row.text().trim()}</a>@endif${"\n"}@endfor</pre>
</details>
@endif
@if(slice != null)
<details open="${open}">
<summary>${slice.subject()}, followed back</summary>
<p>@if(slice.reachesMain())The trace shows that it depends on ${count(slice.lines().size(), "line")} of main code@if(slice.pruned().size() < slice.lines().size()), of which ${slice.lines().size() - slice.pruned().size()} gave only values that an earlier assertion accepted@endif.@else${cut(slice.elsewhere(), 500)}@endif@if(slice.partial()) <strong>This slice is partial:</strong> the trace kept only the end of the run.@endif</p>
@template.part.chain(page, slice.chain())
</details>
@elseif(!ranking.slices().isEmpty())
<p class="muted">This test was not traced.</p>
@endif
@if(findings != null)
<details open>
<summary>What if: ${findings.tally()}</summary>
@template.part.findings(page, findings, 30)
</details>
@elseif(slice != null && !ranking.findings().isEmpty())
<p class="muted">There were no experiments on this test: they take one invocation of each of ten methods.</p>
@endif
@if(comparison.nearest().isEmpty())
<p class="muted">No passing test was found that ran any of the same lines.</p>
@else
<p>The nearest passing test is <strong>${cut(comparison.nearest(), 300)}</strong>.@if(comparison.onlyFailing().isEmpty() && comparison.onlyPassing().isEmpty()) It ran the very same lines, so look at the values that the two use, and at how often they run each line.@endif</p>
@template.part.difference(title = "Only the failing test ran", size = comparison.onlyFailing().size(), items = @`
@for(var line : first(8, comparison.onlyFailing()))<li>@template.part.place(page, line) <code>${cut(line.text().trim(), 200)}</code></li>@endfor
`)
@template.part.difference(title = "Only the passing test ran", size = comparison.onlyPassing().size(), items = @`
@for(var line : first(8, comparison.onlyPassing()))<li>@template.part.link(page, page.pages().href(line.code()), line.location()) <code>${cut(line.text().trim(), 200)}</code></li>@endfor
`)
@endif
</section>
