<#import "parts.ftlh" as p>
<#assign context = report.ranking().context()>
<#macro tests group>
<#if group.count() == 0><span class="muted">none</span>
<#elseif group.count() lte 3><@p.names group/>
<#else><details><summary>${group.count()} tests, such as ${pages.cut(group.names()[0], 60)}</summary><@p.names group/></details>
</#if>
</#macro>
<@p.page "Paths" "paths">
<h1>${p.count(context.pathCount(), "distinct path")}</h1>
<p>Tests that ran exactly the same lines took the same path, and PAFL counts each path once. The <strong>failing extent</strong> says how strongly a path goes with failure. A passing test on a failing test's path ran the fault and got away with it, so compare their inputs.</p>
<@p.table "Paths">
<thead><tr><th scope="col" class="figure">Failing extent</th><th scope="col">Failing tests</th><th scope="col">Passing tests on the same path</th><th scope="col" class="figure">Lines</th><th scope="col">Likeliest line</th></tr></thead>
<tbody>
<#list context.paths() as path>
<tr><td class="figure"><#if path.failing().count() gt 0><strong>${pages.decimal(path.extent())}</strong><#else>${pages.decimal(path.extent())}</#if></td><td><@tests path.failing()/></td><td><@tests path.passing()/></td><td class="figure">${path.lineCount()}</td><td><#if path.best()??><@p.rank path.best()/> <@p.place path.best()/></#if></td></tr>
</#list>
</tbody>
</@p.table>
<#if context.pathCount() gt context.paths()?size><p class="muted">${context.pathCount() - context.paths()?size} paths are not shown: the rarer passing ones, and any failing ones past the first 200.</p></#if>
</@p.page>
