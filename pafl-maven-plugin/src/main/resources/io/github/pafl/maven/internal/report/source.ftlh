<#import "parts.ftlh" as p>
<#assign best = file.best() source = best.source()>
<#macro step line steps rel label><#local href = pages.step(line, steps)><#if href?has_content> <a rel="${rel}" href="${base}${href}">${label}</a></#if></#macro>
<@p.page best.fileName() "source">
<h1>${best.fileName()}</h1>
<p class="muted">${best.file()}</p>
<p>${p.count(file.suspects()?size, "suspect line")}, of which the likeliest is <a id="best" href="#L${best.number()}">line ${best.number()}</a>. The margin shows each one's place: open it for the tests that ran the line.<span id="keys" hidden> <kbd>j</kbd> and <kbd>k</kbd> step to the next and the previous suspect.</span></p>
<#list report.ranking().slices()>
<p>◆ marks a line that a failure depends on, and ◇ one that an assertion that held has cleared.</p>
<p id="slices" class="filters" hidden><label>Show the slice of <select><option value="">all failures</option><#items as slice><option value="s${slice?index}">${pages.cut(slice.test().shortName(), 100)}</option></#items></select></label></p>
</#list>
<div class="listing file" <@p.language best/>>
<#list 1..file.length() as number>
<#if file.at(number)??>
<#assign line = file.at(number)>
<details id="L${number}" class="heat${line.heat()}" data-slices="${pages.slicesOf(line)}"><summary class="row marked"><span class="gutter"><span class="unseen">place </span>${line.places()?replace("-", "–")}</span><span class="slice"><#if line.survivesPruning()>◆<#elseif line.isSliced()>◇</#if></span><span class="number">${number}</span><code>${source[number - 1]!""}</code></summary>
<div class="about">
<p><@p.sentences line.findings()/></p>
<div class="columns">
<div><strong>${p.count(line.failing().count(), "failing test")}</strong><@p.names line.failing()/></div>
<div><strong>${p.count(line.passing().count(), "passing test")}</strong><@p.names line.passing()/></div>
</div>
<p class="steps"><a href="#L${number}">Link to this line</a><@step line, -1, "prev", "Previous suspect"/><@step line, 1, "next", "Next suspect"/></p>
</div></details>
<#else>
<div id="L${number}" class="row"><span class="gutter"></span><span class="slice"></span><a class="number" href="#L${number}" tabindex="-1">${number}</a><code>${source[number - 1]!""}</code></div>
</#if>
</#list>
</div>
</@p.page>
