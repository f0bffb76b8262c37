@import io.github.pafl.engine.internal.explanation.model.Context
@import io.github.pafl.maven.internal.report.Page
@import static io.github.pafl.engine.internal.recording.Failure.cut
@param Page page
@param Context.Tests tests
@param String id
@if(tests.count() == 0)
<span class="muted">none</span>
@elseif(tests.count() <= 3)
@template.part.names(page, tests, id)
@else
<details id="${id}"><summary>${tests.count()} tests, such as ${cut(tests.names().get(0), 60)}</summary>@template.part.names(page, tests, id + "-all")</details>
@endif
