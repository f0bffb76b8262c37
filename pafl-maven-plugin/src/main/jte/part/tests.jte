@import io.github.pafl.engine.internal.explanation.model.Context
@import static io.github.pafl.engine.internal.recording.Failure.cut
@param Context.Tests tests
@param String id
@if(tests.count() == 0)
<span class="muted">none</span>
@elseif(tests.count() <= 3)
@template.part.names(tests, id)
@else
<details id="${id}"><summary>${tests.count()} tests, such as ${cut(tests.names().get(0), 60)}</summary>@template.part.names(tests, id + "-all")</details>
@endif
