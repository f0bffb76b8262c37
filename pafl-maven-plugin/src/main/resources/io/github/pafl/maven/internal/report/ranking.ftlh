<#import "parts.ftlh" as p>
<#assign limit = 10000 rollups = report.ranking().context().rollups()>
<#macro row line><tr data-first="${line.suspect().place().first()}" data-module="${line.module()}"<#if line.passing().count() == 0> data-only-failing</#if><#if line.isOnStack()> data-on-stack</#if><#if line.survivesPruning()> data-sliced</#if>><td><@p.rank line/></td><#nested></tr></#macro>
<@p.page "Ranking" "ranking">
<h1>Ranking</h1>
<nav aria-label="Rank by" class="levels">By <a href="#line">line</a><#list rollups as level, unused> <a href="#${level}">${level}</a></#list></nav>
<div id="filters" class="filters" role="search" hidden>
<label>Search <input id="search" type="search" aria-keyshortcuts="/"></label>
<label>Show <select id="show">
<option value="all">all suspects</option>
<option value="top">the first ten places</option>
<option value="only-failing">what no passing test ran</option>
<option value="on-stack">what is on a stack trace</option>
<#if report.ranking().slices()?has_content><option value="sliced">what a failure depends on</option></#if>
</select></label>
<label>Module <select id="module"><option value="">all</option><#list rollups["module"] as module><option>${module.name()}</option></#list></select></label>
<output id="matches"></output>
</div>

<section id="line" class="level">
<h2>By line</h2>
<@p.table "Lines">
<thead><tr><th scope="col">Place</th><th scope="col">Line</th><th scope="col">Source</th><th scope="col" class="figure">Failing tests</th><th scope="col" class="figure">Passing tests</th><th scope="col" class="figure">Score</th></tr></thead>
<tbody>
<#list report.lines()[0..*limit] as line>
<@row line><td><@p.place line/><br><span class="muted">${line.member()}</span></td><td class="source"><code>${pages.cut(line.text()?trim, 160)}</code></td><td class="figure">${line.failing().count()}</td><td class="figure">${line.passing().count()}</td><td class="figure">${pages.decimal(line.suspect().place().score())}</td></@row>
</#list>
</tbody>
</@p.table>
<#if report.lines()?size gt limit><p>The other ${report.lines()?size - limit} are in <a href="ranking.json">ranking.json</a>.</p></#if>
</section>

<#list rollups as level, groups>
<section id="${level}" class="level">
<h2>By ${level}</h2>
<@p.table "Each ${level}">
<thead><tr><th scope="col">Best place</th><th scope="col">${level?cap_first}</th><th scope="col">Best line</th><th scope="col" class="figure">Suspect lines</th></tr></thead>
<tbody>
<#list groups[0..*limit] as group>
<@row group.best()><td><code>${group.name()}</code></td><td><@p.place group.best()/></td><td class="figure">${group.lineCount()}</td></@row>
</#list>
</tbody>
</@p.table>
</section>
</#list>
</@p.page>
