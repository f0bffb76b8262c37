@import io.github.pafl.engine.internal.recording.TestResult
@import io.github.pafl.maven.internal.report.Page
@import java.util.List
@import static io.github.pafl.engine.internal.recording.Failure.cut
@param Page page
@param List<TestResult> tests
<ul class="failed">
@for(var test : tests)
!{var exceptions = test.failure().exceptions();}
<li><strong>@template.part.link(page, page.pages().href(test), cut(test.shortName(), 200))</strong> <span class="message">${test.failure().brief()}@if(exceptions.size() > 1)<br>Caused by: ${cut(exceptions.get(exceptions.size() - 1), 300)}@endif</span></li>
@endfor
</ul>
