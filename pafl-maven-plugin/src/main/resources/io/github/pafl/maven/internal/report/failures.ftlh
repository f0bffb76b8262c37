<#import "parts.ftlh" as p>
<#macro difference title size>
<#if size gt 0>
<h4>${title}</h4>
<ul class="difference"><#nested><#if size gt 8><li class="muted">and ${size - 8} more</li></#if></ul>
</#if>
</#macro>
<@p.page "Failing tests" "failures">
<h1>Failing tests</h1>
<p class="muted">Grouped by the fault that best explains them.</p>
<#list report.ranking().context().failures() as group>
<h2><#if group.fault()?has_content>A fault at <@p.some group.fault() 3/> would explain ${p.count(group.count(), "test")}<#else>No line explains ${p.count(group.count(), "test")}</#if></h2>
<#list group.tests() as comparison>
<#assign test = comparison.test()>
<section class="failure">
<h3>${pages.cut(test.shortName(), 300)}</h3>
<#if test.failure().message()?has_content><pre class="message">${test.failure().message()}</pre></#if>
<#list pages.trace(test)>
<details<#if comparison?index lt 3> open</#if>>
<summary>Stack trace</summary>
<pre class="trace"><#items as row><#if row.href()?has_content>  <a href="${row.href()}">${row.text()?trim}</a><#else>${row.text()}</#if>
</#items></pre>
</details>
</#list>
<#if report.ranking().sliceOf(test)??>
<#assign slice = report.ranking().sliceOf(test)>
<details<#if comparison?index lt 3> open</#if>>
<summary>${{"value": "The wrong value", "check": "What the check found", "exception": "The exception", "path": "The path that the call took"}[pages.name(slice.criterion())]}, followed back</summary>
<p><#if slice.reachesMain()>It depends on ${p.count(slice.lines()?size, "line")} of main code<#if slice.pruned()?size lt slice.lines()?size>, of which the assertions that held clear ${slice.lines()?size - slice.pruned()?size}</#if>.<#else>${pages.cut(slice.elsewhere(), 500)}</#if><#if slice.partial()> <strong>This slice is partial:</strong> the trace kept only the end of the run.</#if></p>
<@p.story slice.story()/>
</details>
<#if slice.experiments()??>
<details open>
<summary>What if: ${slice.experiments().tally()}</summary>
<@p.findings slice.experiments() 30/>
</details>
<#elseif report.ranking().experimented()?has_content>
<p class="muted">There were no experiments on this test: they take one invocation of each of ten methods.</p>
</#if>
<#elseif report.ranking().slices()?has_content>
<p class="muted">This test was not traced.</p>
</#if>
<#if !comparison.nearest()?has_content>
<p class="muted">There is no passing test to compare it with.</p>
<#else>
<p>The nearest passing test is <strong>${pages.cut(comparison.nearest(), 300)}</strong>.<#if !comparison.onlyFailing()?has_content && !comparison.onlyPassing()?has_content> It ran the very same lines, so the two differ in their values and not in their path.</#if></p>
<@difference "Only the failing test ran" comparison.onlyFailing()?size>
<#list comparison.onlyFailing()[0..*8] as line><li><@p.place line/> <code>${pages.cut(line.text()?trim, 200)}</code></li></#list>
</@difference>
<@difference "Only the passing test ran" comparison.onlyPassing()?size>
<#list comparison.onlyPassing()[0..*8] as line><li><@p.link line.code() line.location()/> <code>${pages.cut(line.text()?trim, 200)}</code></li></#list>
</@difference>
</#if>
</section>
</#list>
<#if group.count() gt group.tests()?size><p>The other ${group.count() - group.tests()?size} are in <a href="ranking.json">ranking.json</a>.</p></#if>
</#list>
</@p.page>
