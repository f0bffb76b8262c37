@import gg.jte.support.ForSupport
@import io.github.pafl.engine.internal.recording.TestResult
@import io.github.pafl.maven.internal.report.Page
@import java.util.List
@import static io.github.pafl.engine.internal.recording.Failure.cut
@import static io.github.pafl.maven.internal.report.Phrases.first
@import static io.github.pafl.maven.internal.report.Phrases.rest
@param Page page
@param List<TestResult> tests
@param String id
@for(var test : ForSupport.of(first(3, tests)))@if(!test.isFirst()), @endif@template.part.link(page, page.pages().href(test.get()), cut(test.get().shortName(), 120))@endfor
@template.part.more(id = id, size = tests.size() - 3, content = @`<ul class="names">@for(var test : first(10_000, rest(3, tests)))<li>@template.part.link(page, page.pages().href(test), cut(test.shortName(), 200))</li>@endfor</ul>`)