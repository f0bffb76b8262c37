@import io.github.pafl.maven.internal.report.Page
@import static io.github.pafl.engine.internal.warning.Warnings.count
@import static io.github.pafl.maven.internal.report.Phrases.decimal
@param Page page
!{var context = page.report().ranking().context();}
@template.part.frame(page = page, title = "Paths", current = "paths", content = @`
<h1>${count(context.pathCount(), "distinct path")}</h1>
<p>Tests that ran exactly the same lines took the same path, and PAFL counts each path once. The <strong>link to failure</strong> is higher the more of a path's tests failed. A passing test on a failing test's path ran the same lines and still passed, so compare their inputs.</p>
@template.part.table(label = "Paths", content = @`
<thead><tr><th scope="col" class="figure">Link to failure</th><th scope="col">Failing tests</th><th scope="col">Passing tests on the same path</th><th scope="col" class="figure">Lines</th><th scope="col">Likeliest line</th></tr></thead>
<tbody>
@for(int i = 0; i < context.paths().size(); i++)
!{var path = context.paths().get(i);}
<tr><td class="figure" data-label="Link to failure">@if(path.failing().count() > 0)<strong>${decimal(path.extent())}</strong>@else${decimal(path.extent())}@endif</td><td class="tests" data-label="Failing">@template.part.tests(page, path.failing(), "failing" + i)</td><td class="tests" data-label="Passing">@template.part.tests(page, path.passing(), "passing" + i)</td><td class="figure" data-label="Lines">${path.lineCount()}</td><td>@if(path.best() != null)@template.part.rank(path.best()) @template.part.place(page, path.best())@endif</td></tr>
@endfor
</tbody>
`)
@if(context.pathCount() > context.paths().size())<p class="muted">${context.pathCount() - context.paths().size()} paths are not shown: the rarer passing ones, and any failing ones past the first 200.</p>@endif
`)
