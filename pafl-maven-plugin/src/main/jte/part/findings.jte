@import io.github.pafl.engine.internal.explanation.model.FindingsView
@import io.github.pafl.maven.internal.report.Page
@import static io.github.pafl.engine.internal.recording.Failure.cut
@param Page page
@param FindingsView experiments
@param int limit
!{var findings = experiments.worthReading();}
!{var id = "tried-" + page.pages().idOf(experiments.test());}
@if(findings.isEmpty())<p>None of the experiments made the test pass.</p>@endif
<ul class="findings">
@for(int i = 0; i < Math.min(limit, findings.size()); i++)
!{var finding = findings.get(i);}
<li>${cut(finding.text(), 600)}@if(!finding.lines().isEmpty()) @template.part.some(page, finding.lines(), 5, id + "-" + i)@elseif(!finding.places().isEmpty()) <code>${finding.places().get(0).label()}</code>@endif</li>
@endfor
</ul>
@if(!experiments.tally().isEmpty())<p class="muted">${experiments.tally()}</p>@endif
