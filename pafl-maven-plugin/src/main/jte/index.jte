@import gg.jte.support.ForSupport
@import io.github.pafl.maven.internal.report.Page
@import static io.github.pafl.engine.internal.recording.Failure.cut
@import static io.github.pafl.engine.internal.warning.Warnings.count
@import static io.github.pafl.maven.internal.report.Phrases.capitalized
@import static io.github.pafl.maven.internal.report.Phrases.first
@import static io.github.pafl.maven.internal.report.Phrases.rest
@param Page page
!{var report = page.report();}
!{var pages = page.pages();}
!{var ranking = report.ranking();}
!{var failures = report.failures();}
!{var tests = report.tests();}
!{var headline = failures.isEmpty() ? "No test failed" : count(failures.size(), "test") + " failed";}
@template.part.frame(page = page, title = headline, current = "index", content = @`
<h1>${headline}</h1>

@for(var warning : report.warningsBefore())
<p class="notice"><strong>Warning.</strong> ${warning.text()}</p>
@endfor
@for(var answer : ForSupport.of(first(50, report.answers())))
@template.part.answer(page, answer.get(), answer.getIndex() + 1)
@endfor
@if(report.answers().size() > 50)<p>There are ${count(report.answers().size() - 50, "more answer")}. All causes and lines are in <a href="ranking.json">ranking.json</a>.</p>@endif
@if(!report.lines().isEmpty())
<p><a href="ranking.html">All ${count(report.lines().size(), "line")} that the failing tests ran</a> · <a href="debug.html">Open the debugger</a></p>
@endif

@for(var caution : report.cautions())
<p class="notice"><strong>Weak evidence.</strong> ${caution}</p>
@endfor
@for(var warning : report.warningsAfter())
<p class="notice"><strong>Warning.</strong> ${warning.text()}</p>
@endfor

@if(!failures.isEmpty())
<h2>What failed</h2>
@template.part.failed(page, first(3, failures))
@template.part.more(id = "failed", size = failures.size() - 3, content = @`@template.part.failed(page, first(10_000, rest(3, failures)))`)
@endif
<p class="muted">${count(tests.passed(), "test")} passed@if(tests.skipped() > 0), ${tests.skipped()} skipped@endif@if(tests.flaky() > 0), ${tests.flaky()} flaky@endif.@if(tests.reused() > 0) The ranking also counts ${count(tests.reused(), "test")} that passed in earlier runs, on code and settings that are unchanged.@endif</p>
@if(!report.commands().isEmpty())
<details id="again"><summary>Run ${failures.size() == 1 ? "it" : "them"} again</summary><pre>${String.join("\n", report.commands())}</pre></details>
@endif

@if(!ranking.findings().isEmpty())
<h2>What trying changes showed</h2>
@endif
@for(var findings : first(3, ranking.findings()))
<h3>@template.part.link(page, pages.href(findings.test()), cut(findings.test().shortName(), 200))</h3>
@template.part.findings(page, findings, 8)
@endfor

@if(report.offersLines() && pages.files().size() > 1)
<h2>Files with suspects</h2>
<p class="muted">Each strip is a file, from its first line to its last. A taller mark is a likelier line.</p>
<ul class="map">
@for(var file : first(20, pages.files()))
!{int width = Math.max(6, (int) Math.ceil(1000.0 / file.length()));}
<li><span>@template.part.rank(file.best()) @template.part.link(page, pages.href(file.best().code()), file.best().fileLabel()) <span class="muted">${file.best().module()}</span></span>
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
<div>@template.part.cases(page, report.flaky(), "flaky")</div>
@endif
`)
