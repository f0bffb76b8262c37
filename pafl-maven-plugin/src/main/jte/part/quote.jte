@import gg.jte.support.ForSupport
@import io.github.pafl.maven.internal.report.Page
@import io.github.pafl.maven.internal.report.Pages
@import static io.github.pafl.engine.internal.recording.Failure.cut
@param Pages.Excerpt excerpt
!{var line = excerpt.lines().get(0);}
@if(excerpt.from() <= excerpt.to())
<div class="listing" data-language="${Page.languageOf(line.fileName())}">
@for(var text : ForSupport.of(excerpt.texts()))
!{int number = excerpt.from() + text.getIndex();}
<div class="${excerpt.marks(number) ? "row marked heat" + line.heat() : "row"}"><span class="gutter">@if(excerpt.marks(number))<span aria-hidden="true">▶</span><span class="unseen">suspect</span>@endif</span><span class="number">${number}</span><code>${cut(text.get(), 400)}</code></div>
@endfor
</div>
@endif
