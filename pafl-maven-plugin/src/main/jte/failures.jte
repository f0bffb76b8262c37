@import gg.jte.support.ForSupport
@import io.github.pafl.maven.internal.report.Page
@import static io.github.pafl.engine.internal.warning.Warnings.count
@param Page page
@template.part.frame(page = page, title = "Failing tests", current = "failures", content = @`
<h1>Failing tests</h1>
<p class="muted">Grouped by the fault that best explains them.</p>
@for(var group : page.report().ranking().context().failures())
<h2>@if(!group.fault().isEmpty())A fault at @template.part.some(page, group.fault(), 3) would explain ${count(group.count(), "test")}@elseNo line was found that would explain ${count(group.count(), "test")}@endif</h2>
@for(var comparison : ForSupport.of(group.tests()))
@template.part.failure(page, comparison.get(), comparison.getIndex() < 3)
@endfor
@if(group.count() > group.tests().size())<p>The other ${group.count() - group.tests().size()} are in <a href="ranking.json">ranking.json</a>.</p>@endif
@endfor
`)
