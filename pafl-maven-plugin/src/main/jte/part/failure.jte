@import gg.jte.support.ForSupport
@import io.github.pafl.engine.internal.recording.TestResult
@import io.github.pafl.maven.internal.report.Page
@import io.github.pafl.maven.internal.report.TraceRow
@import static io.github.pafl.engine.internal.recording.Failure.cut
@import static io.github.pafl.engine.internal.warning.Warnings.count
@import static io.github.pafl.maven.internal.report.Phrases.first
@param Page page
@param TestResult test
@param boolean open
!{var ranking = page.report().ranking();}
!{var id = page.pages().idOf(test);}
!{var trace = TraceRow.allOf(test, page.pages());}
!{var findings = ranking.findingsOf(test);}
!{var comparison = ranking.context().comparisonOf(test);}
!{var slice = ranking.sliceOf(test);}
!{var difference = test.failure().difference();}
<section id="${id}" class="failure">
<h3>${cut(test.shortName(), 300)}</h3>
@if(difference != null)
<pre class="message values" tabindex="0">expected: ${difference.expected().substring(0, difference.at())}<mark>${difference.expected().substring(difference.at())}</mark>
but was:  ${difference.actual().substring(0, difference.at())}<mark>${difference.actual().substring(difference.at())}</mark></pre>
<details id="${id}-message"><summary>The whole message</summary><pre class="message">${test.failure().message()}</pre></details>
@elseif(!test.failure().message().isEmpty())
<pre class="message">${test.failure().message()}</pre>
@endif
@for(var answer : ForSupport.of(first(50, page.report().answers())))
!{var cause = answer.get().cause();}
@if(cause != null && cause.tests().stream().anyMatch(other -> other == test))<p><a href="index.html#cause${answer.getIndex() + 1}">${cause.claim()}</a></p>@endif
@endfor
@if(!trace.isEmpty())
<details id="${id}-stack" open="${open}">
<summary>Stack trace</summary>
<pre class="trace">@for(var row : trace)@if(row.href().isEmpty())${row.text()}@else${"  "}<a href="${row.href()}">${row.text().trim()}</a>@endif${"\n"}@endfor</pre>
</details>
@endif
@if(slice != null)
<details id="${id}-chain" open="${open}">
<summary>${slice.subject()}, followed back</summary>
<p>@if(slice.reachesMain())This failure depends on ${count(slice.pruned().size(), "line")} of main code.@else${cut(slice.elsewhere(), 500)}@endif@if(slice.partial()) <strong>There may be more:</strong> only the end of the run was recorded.@endif</p>
@if(slice.ofChecks().isEmpty())@template.part.chain(page, slice.chain(), id + "-steps")@endif
@for(var check : ForSupport.of(slice.ofChecks()))@template.part.chain(page, check.get(), id + "-check" + check.getIndex())@endfor
@if(!page.pages().runOf(test).isEmpty())<p><a href="${page.pages().runOf(test)}">Step through this run, or answer questions about it</a></p>@endif
</details>
@elseif(!ranking.slices().isEmpty() && !test.failure().isExplained())
<p class="muted">What went wrong in this test was not followed back.</p>
@endif
@if(findings != null)
<details id="${id}-tried" open>
<summary>What trying changes showed</summary>
@template.part.findings(page, findings, 30)
</details>
@endif
@if(comparison != null && comparison.nearest().isEmpty())
<p class="muted">No passing test was found that ran any of the same lines.</p>
@elseif(comparison != null)
<p>The most similar passing test is <strong>@template.part.link(page, page.pages().href(comparison.nearestSource()), cut(comparison.nearest(), 300))</strong>.@if(comparison.onlyFailing().isEmpty() && comparison.onlyPassing().isEmpty()) It ran the very same statements, so look at the values that the two use, and at how often they run each line.@endif</p>
@template.part.lines(page, "Only the failing test ran", comparison.onlyFailing(), id + "-failing")
@template.part.lines(page, "Only the passing test ran", comparison.onlyPassing(), id + "-passing")
@endif
</section>
