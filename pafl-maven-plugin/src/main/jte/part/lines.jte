@import io.github.pafl.engine.internal.explanation.model.Context
@import io.github.pafl.maven.internal.report.Page
@import java.util.List
@import static io.github.pafl.engine.internal.recording.Failure.cut
@import static io.github.pafl.maven.internal.report.Phrases.first
@import static io.github.pafl.maven.internal.report.Phrases.rest
@param Page page
@param String title
@param List<Context.OtherLine> lines
@param String id
@if(!lines.isEmpty())
<h4>${title}</h4>
<ul class="difference">@for(var line : first(8, lines))<li>@template.part.link(page, page.pages().href(line.code()), line.location()) <code>${cut(line.text().trim(), 200)}</code></li>@endfor</ul>
@template.part.more(id = id, size = lines.size() - 8, content = @`<ul class="difference">@for(var line : first(200, rest(8, lines)))<li>@template.part.link(page, page.pages().href(line.code()), line.location()) <code>${cut(line.text().trim(), 120)}</code></li>@endfor</ul>@if(lines.size() > 208)<p class="muted">Those are the first 200.</p>@endif`)
@endif
