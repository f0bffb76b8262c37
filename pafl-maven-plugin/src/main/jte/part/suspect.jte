@import gg.jte.Content
@import io.github.pafl.maven.internal.report.Page
@import io.github.pafl.engine.internal.explanation.model.RankedLine
@import static io.github.pafl.engine.internal.warning.Warnings.count
@import static io.github.pafl.maven.internal.report.Phrases.sentences
@param Page page
@param RankedLine line
!{Content row = @`<span class="gutter"><span class="unseen">place </span>${line.places().replace('-', '–')}</span><span class="slice">${line.survivesPruning() ? "◆" : line.isSliced() ? "◇" : ""}</span><span class="number">${line.number()}</span><code>${line.text()}</code>`;}
@if(page.pages().isDetailed(line))
!{var previous = page.pages().step(line, -1);}
!{var next = page.pages().step(line, 1);}
<details id="L${line.number()}" class="heat${line.heat()}" data-slices="${page.pages().slicesOf(line)}"><summary class="row marked">${row}</summary>
<div class="about">
<p>@if(page.report().showsChances())The chance that this line is at fault is ${line.chance()}. @endif${sentences(line.findings())}</p>
<div class="columns">
<div><strong>${count(line.failing().count(), "failing test")}</strong>@template.part.names(page, line.failing(), "failing" + line.number())</div>
<div><strong>${count(line.passing().count(), "passing test")}</strong>@template.part.names(page, line.passing(), "passing" + line.number())</div>
</div>
<p class="steps"><a href="#L${line.number()}">Link to this line</a>@if(!previous.isEmpty()) <a rel="prev" href="${page.base()}${previous}">Previous suspect</a>@endif@if(!next.isEmpty()) <a rel="next" href="${page.base()}${next}">Next suspect</a>@endif</p>
</div></details>
@else<div id="L${line.number()}" data-slices="${page.pages().slicesOf(line)}"><div class="row marked heat1">${row}</div></div>@endif
