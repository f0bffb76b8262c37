<#-- What the pages share. -->

<#function count n noun><#return n + " " + noun + (n == 1)?then("", "s")></#function>

<#macro page title current>
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · PAFL</title>
<link rel="icon" href="${base}icon.svg">
<link rel="stylesheet" href="${base}report.css">
<script src="${base}prism.js" data-manual defer></script>
<script src="${base}report.js" defer></script>
<#if current == "debug"><#list ["debug-data", "debug", "viz"] as script><script src="${script}.js" defer></script></#list></#if>
</head>
<body>
<a class="skip" href="#content">Skip to the content</a>
<header>
<nav aria-label="Report">
<strong>PAFL</strong>
<#if report.lines()?has_content>
<#list {"index": "Overview", "failures": "Failing tests", "ranking": "Ranking", "paths": "Paths", "debug": "Debug"} as file, label>
<a href="${base}${file}.html"<#if file == current> aria-current="page"</#if>>${label}</a>
</#list>
</#if>
</nav>
</header>
<main id="content"<#if current == "debug"> class="wide"</#if>>
<#nested>
</main>
<footer>
Ranked by the technique ${pages.name(report.options().technique())}<#if !["bayes", "safl"]?seq_contains(pages.name(report.options().technique()))>, with the formula ${pages.name(report.options().formula())}</#if>.
Also as <a href="${base}ranking.json">JSON</a>, <a href="${base}ranking.sarif">SARIF</a> and <a href="${base}summary.md">Markdown</a>.
</footer>
</body>
</html>
</#macro>

<#macro link code text><#local href = pages.href(code)><#if href?has_content><a href="${base}${href}">${text}</a><#else>${text}</#if></#macro>

<#macro place line><@link line.code() line.location()/></#macro>

<#macro rank line><span class="rank heat${line.heat()}">${line.places()?replace("-", "–")}<#if line.isTied()><span class="unseen"> (tied)</span></#if></span></#macro>

<#macro language line>data-language="${line.fileName()?ends_with(".kt")?then("kotlin", "java")}"</#macro>

<#macro sentences texts><#list texts as text>${pages.cut(text, 300)?cap_first}. </#list></#macro>

<#macro reasons line><@sentences line.reasons()/></#macro>

<#macro names tests>
<ul class="names">
<#list tests.names() as name><li>${pages.cut(name, 200)}</li></#list>
<#if tests.count() gt tests.names()?size><li>and ${tests.count() - tests.names()?size} more</li></#if>
</ul>
</#macro>

<#macro some lines limit><#list lines[0..*limit] as line><@place line/><#sep>, </#list><#if lines?size gt limit> and ${lines?size - limit} more</#if></#macro>

<#macro table label><div class="scroll" role="region" aria-label="${label}" tabindex="0"><table><#nested></table></div></#macro>

<#macro story story>
<ol class="story">
<#list story.steps() as step>
<#local href = pages.hrefOf(step)>
<li><span><#if href?has_content><a href="${base}${href}">${step.location()}</a><#else>${step.location()}</#if></span> <strong>${pages.cut(step.sentence(), 200)}</strong><#if step.text()?has_content> <code>${pages.cut(step.text()?trim, 160)}</code></#if></li>
<#if step.omittedAfter() gt 0><li class="muted">${count(step.omittedAfter(), "more step")}</li></#if>
</#list>
</ol>
</#macro>

<#macro findings experiments limit>
<ul class="findings">
<#list experiments.findings()[0..*limit] as finding>
<#if finding?is_first || finding.text() != experiments.findings()[finding?index - 1].text()>
<li<#if !finding.found()> class="muted"</#if>>${pages.cut(finding.text(), 600)}<#if finding.lines()?has_content> <@some finding.lines() 5/><#if pages.name(finding.kind()) == "critical-predicate"> <span class="muted">Its bidirectional slice has ${count(finding.slice()?size, "line")}.</span></#if></#if></li>
</#if>
</#list>
</ul>
</#macro>
