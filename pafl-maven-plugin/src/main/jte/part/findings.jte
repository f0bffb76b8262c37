@import io.github.pafl.engine.internal.explanation.model.FindingsView
@import io.github.pafl.maven.internal.report.Page
@import static io.github.pafl.engine.internal.recording.Failure.cut
@param Page page
@param FindingsView experiments
@param int limit
!{var findings = experiments.findings().stream().filter(FindingsView.Row::found).toList();}
!{var id = "tried-" + page.pages().idOf(experiments.test());}
@if(!experiments.tally().isEmpty())<p class="muted">${experiments.tally()}</p>@endif
<ul class="findings">
@for(int i = 0; i < Math.min(limit, findings.size()); i++)
!{var finding = findings.get(i);}
@if(i == 0 || !finding.text().equals(findings.get(i - 1).text()))
<li>${cut(finding.text(), 600)}@if(!finding.lines().isEmpty()) @template.part.some(page, finding.lines(), 5, id + "-" + i)@elseif(!finding.places().isEmpty()) <code>${finding.places().get(0).label()}</code>@endif</li>
@endif
@endfor
@for(var text : experiments.findings().stream().filter(finding -> !finding.found()).map(FindingsView.Row::text).distinct().toList())
<li class="muted">${cut(text, 600)}</li>
@endfor
</ul>
