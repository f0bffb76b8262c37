@import io.github.pafl.engine.internal.ranking.evidence.EvidenceKind
@import io.github.pafl.engine.internal.explanation.model.FindingsView
@import io.github.pafl.maven.internal.report.Page
@import static io.github.pafl.engine.internal.recording.Failure.cut
@import static io.github.pafl.engine.internal.warning.Warnings.count
@import static io.github.pafl.maven.internal.report.Phrases.first
@param Page page
@param FindingsView experiments
@param int limit
!{var findings = first(limit, experiments.findings());}
<ul class="findings">
@for(int i = 0; i < findings.size(); i++)
!{var finding = findings.get(i);}
@if(i == 0 || !finding.text().equals(findings.get(i - 1).text()))
<li class="${finding.found() ? null : "muted"}">${cut(finding.text(), 600)}@if(!finding.lines().isEmpty()) @template.part.some(page, finding.lines(), 5)@if(finding.is(EvidenceKind.CRITICAL_PREDICATE)) <span class="muted">Its bidirectional slice has ${count(finding.slice().size(), "line")}.</span>@endif@elseif(!finding.places().isEmpty()) <code>${finding.places().get(0).label()}</code>@endif</li>
@endif
@endfor
</ul>
