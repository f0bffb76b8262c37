@import io.github.pafl.engine.internal.explanation.model.Context
@import static io.github.pafl.engine.internal.recording.Failure.cut
@param Context.Tests tests
@if(tests.count() == 0)
<span class="muted">none</span>
@elseif(tests.count() <= 3)
@template.part.names(tests)
@else
<details><summary>${tests.count()} tests, such as ${cut(tests.names().get(0), 60)}</summary>@template.part.names(tests)</details>
@endif
