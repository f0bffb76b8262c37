<#import "parts.ftlh" as p>
<#assign failures = report.failures() tests = report.tests() faults = report.ranking().faults()>
<#assign headline = failures?has_content?then(p.count(failures?size, "test") + " failed", "No test failed")>
<#macro quote excerpt>
<#local line = excerpt.lines()[0]>
<#if excerpt.from() lte excerpt.to()>
<div class="listing" <@p.language line/>>
<#list excerpt.texts() as text>
<#local number = excerpt.from() + text?index>
<div class="row<#if excerpt.marks(number)> marked heat${line.heat()}</#if>"><span class="gutter"><#if excerpt.marks(number)><span aria-hidden="true">▶</span><span class="unseen">suspect</span></#if></span><span class="number">${number}</span><code>${pages.cut(text, 400)}</code></div>
</#list>
</div>
</#if>
</#macro>
<@p.page headline "index">
<h1>${headline}</h1>
<p class="muted">${tests.passed()} passed<#if tests.skipped() gt 0>, ${tests.skipped()} skipped</#if><#if tests.flaky() gt 0>, ${tests.flaky()} flaky</#if>.<#if tests.reused() gt 0> The ranking also counts ${p.count(tests.reused(), "test")} that passed in earlier runs, on classes that are unchanged.</#if></p>

<#assign shown = report.lines()?has_content?then(3, 100)>
<#list failures[0..*shown]>
<ul class="failed">
<#items as test>
<li><strong>${pages.cut(test.shortName(), 200)}</strong> <span class="message">${pages.cut(test.failure().message()?has_content?then(test.failure().message(), test.failure().type()), 200)}</span></li>
</#items>
</ul>
<#if report.lines()?has_content><p><a href="failures.html"><#if failures?size gt shown>All ${failures?size} failing tests<#else>Stack traces and the nearest passing tests</#if></a></p></#if>
</#list>

<#list report.ranking().slicesElsewhere()[0..*3] as slice>
<div class="notice"><p><strong>Not main code.</strong> ${pages.cut(slice.elsewhere(), 500)}</p><@p.story slice.story()/></div>
</#list>
<#list report.warnings() as warning>
<p class="notice"><strong>Warning.</strong> ${warning.text()}</p>
</#list>
<#list report.ranking().cautions() as caution>
<p class="notice"><strong>Weak evidence.</strong> ${caution}</p>
</#list>

<#if faults?size gt 1>
<h2>Best explained by ${faults?size} separate faults</h2>
<#list faults[0..*5] as fault>
<section class="suspect">
<h3>Fault ${fault?counter}: <@p.some fault.lines() 3/></h3>
<p class="why">Would explain ${pages.cut(fault.explains()[0].shortName(), 200)}<#if fault.explains()?size gt 1> and ${fault.explains()?size - 1} more</#if>. <@p.reasons fault.lines()[0]/></p>
<@quote pages.excerpt(fault.lines()[0])/>
</section>
</#list>
<#if faults?size gt 5><p>The other ${faults?size - 5} are with the <a href="failures.html">failing tests</a>.</p></#if>
</#if>

<#list pages.top()>
<h2><#if faults?size gt 1>The likeliest lines for all failures together<#else>Where to look</#if></h2>
<#items as tie>
<#assign first = tie.first()>
<section class="suspect<#if first.isTied()> tied</#if>">
<h3><@p.rank first/> <#if first.isTied()>${first.rank() - first.suspect().place().first() + 1} lines are tied<#else><@p.place first/> <span class="muted">in ${first.member()}</span></#if></h3>
<#list tie.excerpts() as excerpt>
<#assign line = excerpt.lines()[0]>
<div class="excerpt">
<p class="why"><#if first.isTied()><strong><@p.place line/></strong><#if excerpt.lines()?size gt 1> and ${excerpt.lines()?size - 1} below</#if> <span class="muted">in ${line.member()}</span><br></#if><@p.reasons line/></p>
<@quote excerpt/>
<#if report.ranking().storyOf(line)??>
<#assign story = report.ranking().storyOf(line)>
<details class="why"<#if tie?is_first && excerpt?is_first> open</#if>><summary>From ${pages.cut(story.test().shortName(), 200)} back to line ${line.number()}</summary><@p.story story/></details>
</#if>
</div>
</#list>
<#if tie.hidden() gt 0><p class="why">And <a href="ranking.html">${p.count(tie.hidden(), "more line")}</a> in this tie.</p></#if>
</section>
</#items>
<p><a href="ranking.html">All ${p.count(report.lines()?size, "line")} that the failing tests ran</a> · <a href="debug.html">See each one's path, and rule lines out</a></p>

<#list report.ranking().experimented()[0..*3]>
<h2>What if</h2>
<#items as slice>
<h3>${pages.cut(slice.test().shortName(), 200)} <span class="muted">${slice.experiments().tally()}</span></h3>
<@p.findings slice.experiments() 8/>
</#items>
</#list>

<h2>Where suspicion lies</h2>
<p class="muted">Each strip is a file, from its first line to its last. A taller mark is a likelier line.</p>
<ul class="map">
<#list pages.files()[0..*20] as file>
<li><span><@p.rank file.best()/> <@p.link file.best().code() file.best().fileName()/> <span class="muted">${file.best().module()}</span></span>
<svg viewBox="0 0 1000 16" preserveAspectRatio="none" role="img" aria-label="${p.count(file.suspects()?size, "suspect line")} of ${file.length()}"><#list file.marks() as x, heat><rect class="heat${heat}" x="${x}" y="${16 - 4 * heat}" width="${[6, (1000 / file.length())?ceiling]?max}" height="${4 * heat}"/></#list></svg></li>
</#list>
</ul>
<#if pages.files()?size gt 20><p class="muted">The other files rank lower, and are in the <a href="ranking.html#class">ranking by class</a>.</p></#if>
</#list>

<#list report.ranking().debugging().judged()>
<h2>Judged lines</h2>
<p class="muted">The others are ranked again by ${report.ranking().debugging().dependence().text()}.</p>
<ul><#items as judged><li><strong>${judged.verdict()?cap_first}:</strong> <@p.place judged.line()/> <code>${pages.cut(judged.line().text()?trim, 200)}</code></li></#items></ul>
</#list>

<#list report.flaky()[0..*100]>
<h2>Flaky tests</h2>
<p class="muted">These failed and then passed on a retry, so they count as neither.</p>
<ul><#items as test><li>${pages.cut(test.shortName(), 200)}</li></#items></ul>
</#list>
</@p.page>
