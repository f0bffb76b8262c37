<#assign headline><#if failureCount == 0>No test failed<#else>${failureCount} failing test<#if failureCount != 1>s</#if></#if></#assign>
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>PAFL: ${headline}</title>
<link rel="stylesheet" href="report.css">
</head>
<body>
<main>
<h1>${headline}<span class="muted">, ${passed} passing<#if reused gt 0>, and ${reused} more that passed in earlier runs</#if></span></h1>
<#list warnings as warning>
<p class="warning"><strong>Warning:</strong> ${warning}</p>
</#list>
<#list failures>
<details<#if failureCount lte 5> open</#if>>
<summary>What failed</summary>
<ul class="tests">
<#items as test>
<li><strong>${test.name}</strong> <span class="muted">${test.type}</span><pre>${test.message}</pre></li>
</#items>
</ul>
<#if failureCount gt failures?size><p>The other ${failureCount - failures?size} are in <a href="ranking.json">ranking.json</a>.</p></#if>
</details>
</#list>
<#list flaky>
<h2>Flaky tests</h2>
<p>These failed and then passed on a retry, so they count as neither.</p>
<ul class="tests">
<#items as test>
<li>${test.name}</li>
</#items>
</ul>
</#list>
<#if faults?size gt 1>
<h2>Best explained by ${faults?size} separate faults</h2>
<ol>
<#list faults as fault>
<li><strong>${fault.lines}</strong> explains ${fault.tests}</li>
</#list>
</ol>
</#if>
<#list lines>
<h2>Most likely at fault</h2>
<#items as line>
<section class="suspect">
<h3><span class="rank">${line.places}<#if line.tied> (tied)</#if></span> ${line.location} <span class="muted">${line.file}</span></h3>
<ul class="reasons">
<#list line.reasons as reason>
<li>${reason}</li>
</#list>
</ul>
<#if line.source?has_content>
<pre class="source" tabindex="0"><#list line.source as text><#assign number = line.from + text?index><#if number == line.number><mark><span class="number">&gt; ${number}</span>${text}</mark><#else><span><span class="number">${number}</span>${text}</span></#if></#list></pre>
</#if>
</section>
</#items>
<#if lineCount gt lines?size><p>The other ${lineCount - lines?size} lines are in <a href="ranking.json">ranking.json</a>.</p></#if>
</#list>
</main>
</body>
</html>
