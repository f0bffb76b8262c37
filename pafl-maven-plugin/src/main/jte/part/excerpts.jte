@import io.github.pafl.engine.internal.explanation.model.CauseView
@import io.github.pafl.maven.internal.report.Page
@import java.util.List
@import static io.github.pafl.engine.internal.recording.Failure.cut
@import static io.github.pafl.maven.internal.report.Phrases.capitalized
@param Page page
@param List<CauseView.Excerpt> excerpts
@for(var excerpt : excerpts)
<p><strong>@template.part.link(page, page.pages().href(excerpt), excerpt.place().label())</strong>@if(!excerpt.reason().isEmpty()) <span class="muted">${capitalized(cut(excerpt.reason(), 300))}.</span>@endif</p>
@if(!excerpt.diff().isEmpty())
<pre class="diff" tabindex="0">@for(var line : excerpt.diff())@if(line.startsWith("-"))<del>${line}</del>@elseif(line.startsWith("+"))<ins>${line}</ins>@else<span>${line}</span>@endif@endfor</pre>
@endif
@endfor
