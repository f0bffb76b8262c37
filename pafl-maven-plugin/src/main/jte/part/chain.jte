@import io.github.pafl.engine.internal.explanation.model.SliceView
@import io.github.pafl.maven.internal.report.Page
@import static io.github.pafl.engine.internal.warning.Warnings.count
@param Page page
@param SliceView.Chain chain
@param String id
<ol class="chain">
@for(var step : chain.steps())
@template.part.step(page, step)
@if(step.omittedAfter() > 0)<li class="omitted"><details id="${id}"><summary>${count(step.omittedAfter(), "more step")}</summary>
<ol class="chain">@for(var other : step.omitted())@template.part.step(page, other)@endfor</ol>
@if(step.omittedAfter() > step.omitted().size())<p class="muted">Those are the first ${step.omitted().size()}.</p>@endif
</details></li>@endif
@endfor
</ol>
