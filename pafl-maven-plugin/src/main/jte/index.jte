@import gg.jte.support.ForSupport
@import io.github.pafl.maven.internal.report.Page
@import static io.github.pafl.engine.internal.recording.Failure.cut
@import static io.github.pafl.engine.internal.warning.Warnings.count
@import static io.github.pafl.maven.internal.report.Phrases.capitalized
@import static io.github.pafl.maven.internal.report.Phrases.first
@import static io.github.pafl.maven.internal.report.Phrases.sentences
@param Page page
!{var report = page.report();}
!{var pages = page.pages();}
!{var ranking = report.ranking();}
!{var failures = report.failures();}
!{var tests = report.tests();}
!{var faults = ranking.faults();}
!{var ranked = !report.lines().isEmpty();}
!{var shown = ranked ? 3 : 100;}
!{var headline = failures.isEmpty() ? "No test failed" : count(failures.size(), "test") + " failed";}
@template.part.frame(page = page, title = headline, current = "index", content = @`
<h1>${headline}</h1>
<p class="muted">${tests.passed()} passed@if(tests.skipped() > 0), ${tests.skipped()} skipped@endif@if(tests.flaky() > 0), ${tests.flaky()} flaky@endif.@if(tests.reused() > 0) The ranking also counts ${count(tests.reused(), "test")} that passed in earlier runs, on code and settings that are unchanged.@endif ${report.ran().sentence()}</p>

@for(var cause : first(50, report.causes()))
@template.part.cause(page, cause)
@endfor

@if(!failures.isEmpty())
<ul class="failed">
@for(var test : first(shown, failures))
<li><strong>${cut(test.shortName(), 200)}</strong> <span class="message">${cut(test.failure().message().isEmpty() ? test.failure().type() : test.failure().message(), 200)}</span></li>
@endfor
</ul>
@if(ranked)<p><a href="failures.html">@if(failures.size() > shown)All ${failures.size()} failing tests@elseStack traces and the nearest passing tests@endif</a></p>@endif
@endif

@if(report.noLead().isPresent())<p class="notice">${report.noLead().get()}</p>@endif
@for(var slice : first(report.isExplained() ? 0 : 3, ranking.slicesElsewhere()))
<div class="notice"><p><strong>The trace stops short.</strong> ${cut(slice.elsewhere(), 500)}</p>@template.part.chain(page, slice.chain())</div>
@endfor
@for(var warning : report.warnings())
<p class="notice"><strong>Warning.</strong> ${warning.text()}</p>
@endfor
@for(var caution : report.cautions())
<p class="notice"><strong>Weak evidence.</strong> ${caution}</p>
@endfor

@if(faults.size() > 1 && !report.offered().isEmpty())
<h2>Best explained by ${faults.size()} separate faults</h2>
@for(var each : ForSupport.of(first(5, faults)))
!{var fault = each.get();}
<section class="suspect">
<h3>Fault ${each.getIndex() + 1}: @template.part.some(page, fault.lines(), 3)</h3>
<p class="why">Would explain ${cut(fault.explains().get(0).shortName(), 200)}@if(fault.explains().size() > 1) and ${fault.explains().size() - 1} more@endif. ${sentences(fault.lines().get(0).reasons())}</p>
@template.part.quote(pages.excerpt(fault.lines().get(0)))
</section>
@endfor
@if(faults.size() > 5)<p>The other ${faults.size() - 5} are with the <a href="failures.html">failing tests</a>.</p>@endif
@endif

@if(ranked)
@if(!report.offered().isEmpty())<h2>${faults.size() > 1 ? "The likeliest lines for all failures together" : "Where to look"}</h2>@endif
@if(report.doubt().isPresent())<p class="muted">${report.doubt().get()}</p>@endif
@for(var tie : ForSupport.of(pages.top()))
@template.part.tie(page, tie.get(), tie.isFirst())
@endfor
<p><a href="ranking.html">All ${count(report.lines().size(), "line")} that the failing tests ran</a> · <a href="debug.html">See each one's path, and rule lines out</a></p>
@endif

@if(!ranking.findings().isEmpty())
<h2>What if</h2>
@endif
@for(var findings : first(3, ranking.findings()))
<h3>${cut(findings.test().shortName(), 200)} <span class="muted">${findings.tally()}</span></h3>
@template.part.findings(page, findings, 8)
@endfor

@if(!report.offered().isEmpty())
<h2>Where suspicion lies</h2>
<p class="muted">Each strip is a file, from its first line to its last. A taller mark is a likelier line.</p>
<ul class="map">
@for(var file : first(20, pages.files()))
!{int width = Math.max(6, (int) Math.ceil(1000.0 / file.length()));}
<li><span>@template.part.rank(file.best()) @template.part.link(page, pages.href(file.best().code()), file.best().fileName()) <span class="muted">${file.best().module()}</span></span>
<svg viewBox="0 0 1000 16" preserveAspectRatio="none" role="img" aria-label="${count(file.suspects().size(), "suspect line")} of ${file.length()}">@for(var mark : file.marks().entrySet())<rect class="heat${mark.getValue()}" x="${mark.getKey()}" y="${16 - 4 * mark.getValue()}" width="${width}" height="${4 * mark.getValue()}"/>@endfor</svg></li>
@endfor
</ul>
@if(pages.files().size() > 20)<p class="muted">The other files rank lower, and are in the <a href="ranking.html#class">ranking by class</a>.</p>@endif
@endif

@if(!ranking.debugging().judged().isEmpty())
<h2>Judged lines</h2>
<p class="muted">The others are ranked again by ${ranking.debugging().dependence().text()}.</p>
<ul>@for(var judged : ranking.debugging().judged())<li><strong>${capitalized(judged.verdict())}:</strong> @template.part.place(page, judged.line()) <code>${cut(judged.line().text().trim(), 200)}</code></li>@endfor</ul>
@endif

@if(!report.flaky().isEmpty())
<h2>Flaky tests</h2>
<p class="muted">These failed and then passed on a retry, so they count as neither.</p>
<ul>@for(var test : first(100, report.flaky()))<li>${cut(test.shortName(), 200)}</li>@endfor</ul>
@endif
`)
