@import gg.jte.support.ForSupport
@import io.github.pafl.maven.internal.report.Page
@import io.github.pafl.maven.internal.report.Pages
@import static io.github.pafl.engine.internal.recording.Failure.cut
@import static io.github.pafl.engine.internal.warning.Warnings.count
@import static io.github.pafl.maven.internal.report.Phrases.sentences
@param Page page
@param Pages.Tie tie
@param boolean open
!{var best = tie.first();}
<section class="${best.isTied() ? "suspect tied" : "suspect"}">
<h3>@template.part.rank(best) @if(best.isTied())${best.rank() - best.suspect().place().first() + 1} lines are tied@else@template.part.place(page, best) <span class="muted">in ${best.member()}</span>@endif</h3>
@for(var excerpt : ForSupport.of(tie.excerpts()))
!{var lines = excerpt.get().lines();}
!{var line = lines.get(0);}
!{var chain = page.report().ranking().chainOf(line);}
<div class="excerpt">
<p class="why">@if(best.isTied())<strong>@template.part.place(page, line)</strong>@if(lines.size() > 1) and ${lines.size() - 1} below@endif <span class="muted">in ${line.member()}</span><br>@endif${sentences(line.reasons())}</p>
@template.part.quote(excerpt.get())
@if(chain != null)
<details class="why" open="${open && excerpt.isFirst()}"><summary>From ${cut(chain.test().shortName(), 200)} back to line ${line.number()}</summary>@template.part.chain(page, chain)</details>
@endif
</div>
@endfor
@if(tie.hidden() > 0)<p class="why">And <a href="ranking.html">${count(tie.hidden(), "more line")}</a> in this tie.</p>@endif
</section>
