@import io.github.pafl.engine.internal.explanation.model.Context
@import io.github.pafl.maven.internal.report.Page
@import static io.github.pafl.engine.internal.recording.Failure.cut
@import static io.github.pafl.maven.internal.report.Phrases.first
@import static io.github.pafl.maven.internal.report.Phrases.rest
@param Page page
@param Context.Tests tests
@param String id
!{var names = tests.names();}
@if(names.size() < tests.count())<p class="muted">Among them:</p>@endif
<ul class="names">@for(var name : first(10, names))<li>@template.part.link(page, page.pages().hrefOfTest(name), cut(name, 200))</li>@endfor</ul>
@template.part.more(id = id, size = names.size() - 10, content = @`<ul class="names">@for(var name : rest(10, names))<li>@template.part.link(page, page.pages().hrefOfTest(name), cut(name, 200))</li>@endfor</ul>`)
