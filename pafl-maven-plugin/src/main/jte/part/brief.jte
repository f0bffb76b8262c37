@import io.github.pafl.engine.internal.explanation.model.Answer
@import io.github.pafl.maven.internal.report.Page
@import static io.github.pafl.engine.internal.recording.Failure.cut
@param Page page
@param Answer answer
@param String id
<%-- The whole answer in four rows, which fit the first screen of a phone. --%>
!{var pages = page.pages();}
!{var cause = answer.cause();}
!{var suspects = answer.suspects();}
!{var tests = answer.tests().isEmpty() && cause != null ? cause.tests() : answer.tests();}
!{var best = suspects.isEmpty() ? null : suspects.best();}
!{var place = cause == null || cause.excerpts().isEmpty() ? null : cause.excerpts().get(0);}
!{var difference = pages.firstDifferenceOf(tests);}
<dl class="brief">
@if(!tests.isEmpty())
<dt>Failed</dt>
<dd>@template.part.link(page, pages.href(tests.get(0)), cut(tests.get(0).shortName(), 120)) <span class="message">${cut(tests.get(0).failure().brief(), 200)}</span>
@template.part.more(id = id + "-tests", size = tests.size() - 1, content = @`@template.part.failed(page, tests.subList(1, Math.min(tests.size(), 10_000)))`)</dd>
@endif
@if(place != null)<dt>Where</dt><dd>@template.part.link(page, pages.href(place), place.place().label())</dd>@endif
@if(best != null)<dt>Best guess</dt><dd>@if(suspects.methodOnly().isPresent())The method ${best.shortName()}, at @endif@template.part.place(page, best) <code>${cut(best.text().strip(), 100)}</code></dd>@endif
@if(cause != null || best != null)
<dt>How sure</dt>
<dd>@if(cause != null)${cause.checked() ? "An experiment has shown the sentence above." : "No experiment has checked the sentence above."}@endif
@if(best != null)@if(suspects.showsChances())The chance that this line is at fault is ${best.chance()}.@endif ${suspects.doubt().orElse("")}@endif</dd>
@endif
<dt>Next</dt>
<dd>@if(cause != null && cause.offersPatch())${cause.patchPurpose()}, give <a href="${cause.patchName()}">${cause.patchName()}</a> to <code>git apply</code> at the repository's root.
@elseif(best != null)<a href="${pages.debuggerAt(best, tests)}">Open the debugger at that line</a>, and mark it as correct if it needs no change.
@elseif(place != null)Start at that place, with the details below.
@else Read @template.part.link(page, tests.isEmpty() ? "failures.html" : pages.href(tests.get(0)), "the failure's whole message and stack trace").
@endif
@if(!difference.isEmpty())<a href="${difference}">See where the failing run first differs from one that passed.</a>@endif</dd>
</dl>
