@import gg.jte.support.ForSupport
@import io.github.pafl.engine.internal.explanation.model.RankedLine
@import io.github.pafl.maven.internal.report.Page
@import java.util.List
@import static io.github.pafl.maven.internal.report.Phrases.first
@import static io.github.pafl.maven.internal.report.Phrases.rest
@param Page page
@param List<RankedLine> lines
@param int limit
@param String id
@for(var line : ForSupport.of(first(limit, lines)))@if(!line.isFirst()), @endif@template.part.place(page, line.get())@endfor
@template.part.more(id = id, size = lines.size() - limit, content = @`@for(var line : ForSupport.of(first(1_000, rest(limit, lines))))@if(!line.isFirst()), @endif@template.part.place(page, line.get())@endfor`)