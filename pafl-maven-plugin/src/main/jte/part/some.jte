@import java.util.List
@import gg.jte.support.ForSupport
@import io.github.pafl.engine.internal.explanation.model.RankedLine
@import io.github.pafl.maven.internal.report.Page
@import static io.github.pafl.maven.internal.report.Phrases.first
@param Page page
@param List<RankedLine> lines
@param int limit
@for(var line : ForSupport.of(first(limit, lines)))@if(!line.isFirst()), @endif@template.part.place(page, line.get())@endfor@if(lines.size() > limit) and ${lines.size() - limit} more@endif