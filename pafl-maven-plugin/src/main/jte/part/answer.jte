@import gg.jte.support.ForSupport
@import io.github.pafl.engine.internal.explanation.model.Answer
@import io.github.pafl.maven.internal.report.Page
@import static io.github.pafl.engine.internal.recording.Failure.cut
@import static io.github.pafl.maven.internal.report.Phrases.first
@param Page page
@param Answer answer
@param int number
!{var cause = answer.cause();}
!{var suspects = answer.suspects();}
!{var id = "answer" + number;}
@if(cause != null)@template.part.cause(page, answer, cause, "cause" + number)
@else
<section id="${id}" class="cause">
<h2>${suspects.isEmpty() ? "No line to look at" : "No cause is known, so this is a guess"}</h2>
@template.part.brief(page, answer, id)
</section>
@endif
@for(var remark : answer.remarks())<p>${cut(remark, 500)}</p>@endfor
@if(!answer.noLead().isEmpty())<p class="notice">${answer.noLead()}</p>@endif
@if(!suspects.isEmpty())
<h2>Where to look</h2>
@if(suspects.showsChances())<p class="muted">A percentage is the chance that its line is at fault.</p>@endif
@for(var passage : ForSupport.of(suspects.shortlist(10)))
@template.part.passage(page, passage.get(), suspects.chainOf(passage.get().best()), id + "-why" + passage.getIndex(), passage.isFirst())
@endfor
@endif
@for(var slice : first(3, suspects.slicesElsewhere()))
<div class="notice"><p>${cut(slice.elsewhere(), 500)}</p>@template.part.chain(page, slice.chain(), "lost-" + page.pages().idOf(slice.test()))</div>
@endfor
