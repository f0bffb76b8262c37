@import io.github.pafl.engine.internal.explanation.model.Context
@import static io.github.pafl.engine.internal.recording.Failure.cut
@param Context.Tests tests
<ul class="names">
@for(var name : tests.names())<li>${cut(name, 200)}</li>@endfor
@if(tests.count() > tests.names().size())<li>and ${tests.count() - tests.names().size()} more</li>@endif
</ul>
