<#import "parts.ftlh" as p>
<@p.page file.fileName() "source">
<h1>${file.fileName()}</h1>
<p class="muted">Test code, which is not ranked.</p>
<div class="listing file" <@p.language file/>>
<#list file.source().lines() as text>
<div id="L${text?counter}" class="row"><span class="gutter"></span><a class="number" href="#L${text?counter}" tabindex="-1">${text?counter}</a><code>${text}</code></div>
</#list>
</div>
</@p.page>
