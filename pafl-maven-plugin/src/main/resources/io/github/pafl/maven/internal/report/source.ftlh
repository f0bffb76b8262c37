<#import "parts.ftlh" as p>
<#assign best = file.best() source = best.source()>
<#macro step line steps rel label><#local href = pages.step(line, steps)><#if href?has_content> <a rel="${rel}" href="${base}${href}">${label}</a></#if></#macro>
<@p.page best.fileName() "source">
<h1>${best.fileName()}</h1>
<p class="muted">${best.file()}</p>
<p>${p.count(file.suspects()?size, "suspect line")}, of which the likeliest is <a id="best" href="#L${best.number()}">line ${best.number()}</a>. The margin shows each one's place: open it for the tests that ran the line.<span id="keys" hidden> <kbd>j</kbd> and <kbd>k</kbd> step to the next and the previous suspect.</span></p>
<div class="listing file" <@p.language best/>>
<#list 1..file.length() as number>
<#if file.at(number)??>
<#assign line = file.at(number)>
<details id="L${number}" class="heat${line.heat()}"><summary class="row marked"><span class="gutter"><span class="unseen">place </span>${line.places()?replace("-", "–")}</span><span class="number">${number}</span><code>${source[number - 1]!""}</code></summary>
<div class="about">
<p><@p.reasons line/></p>
<div class="columns">
<div><strong>${p.count(line.failing().count(), "failing test")}</strong><@p.names line.failing()/></div>
<div><strong>${p.count(line.passing().count(), "passing test")}</strong><@p.names line.passing()/></div>
</div>
<p class="steps"><a href="#L${number}">Link to this line</a><@step line, -1, "prev", "Previous suspect"/><@step line, 1, "next", "Next suspect"/></p>
</div></details>
<#else>
<div id="L${number}" class="row"><span class="gutter"></span><a class="number" href="#L${number}" tabindex="-1">${number}</a><code>${source[number - 1]!""}</code></div>
</#if>
</#list>
</div>
</@p.page>
