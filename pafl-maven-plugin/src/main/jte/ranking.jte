@import io.github.pafl.maven.internal.report.Page
@import java.util.List
@import static io.github.pafl.engine.internal.recording.Failure.cut
@import static io.github.pafl.maven.internal.report.Phrases.capitalized
@import static io.github.pafl.maven.internal.report.Phrases.decimal
@import static io.github.pafl.maven.internal.report.Phrases.first
@param Page page
!{int limit = 1_000;}
!{var ranking = page.report().ranking();}
!{var rollups = ranking.context().rollups();}
@template.part.frame(page = page, title = "Ranking", current = "ranking", content = @`
<h1>Ranking</h1>
<nav aria-label="Rank by" class="levels">By <a href="#line">line</a>@for(var level : rollups.keySet()) <a href="#${level}">${level}</a>@endfor</nav>
<div id="filters" class="filters" role="search" hidden>
<label>Search <input id="search" name="search" type="search" autocomplete="off" aria-keyshortcuts="/"></label>
<label>Show <select id="show" name="show" autocomplete="off">
<option value="all">all suspects</option>
<option value="top">the first ten places</option>
<option value="only-failing">what no passing test ran</option>
<option value="on-stack">what is on a stack trace</option>
@if(!ranking.slices().isEmpty())<option value="sliced">what a failure depends on</option>@endif
</select></label>
<label>Module <select name="module" autocomplete="off"><option value="">all</option>@for(var module : rollups.get("module"))<option>${module.name()}</option>@endfor</select></label>
<output id="matches"></output>
</div>

<section id="line" class="level">
<h2>By line</h2>
@template.part.table(label = "Lines", content = @`
<thead><tr><th scope="col">Place</th><th scope="col">Line</th><th scope="col">Source</th><th scope="col" class="figure">Failing tests</th><th scope="col" class="figure">Passing tests</th><th scope="col" class="figure">${page.report().showsChances() ? "Chance" : "Score"}</th></tr></thead>
<tbody>
@for(var line : first(limit, ranking.lines()))
@template.part.row(lines = List.of(line), words = "", cells = @`<td>@template.part.place(page, line)<br><span class="muted">${line.member()}</span></td><td class="source"><code>${cut(line.text().trim(), 160)}</code></td><td class="figure" data-label="Failing">${line.failing().count()}</td><td class="figure" data-label="Passing">${line.passing().count()}</td><td class="figure" data-label="${page.report().showsChances() ? "Chance" : "Score"}">${page.report().showsChances() ? line.chance() : decimal(line.suspect().place().score())}</td>`)
@endfor
</tbody>
`)
@if(ranking.lines().size() > limit)<p>The other ${ranking.lines().size() - limit} are in <a href="ranking.json">ranking.json</a>.</p>@endif
</section>

@for(var level : rollups.keySet())
<section id="${level}" class="level">
<h2>By ${level}</h2>
@template.part.table(label = "Each " + level, content = @`
<thead><tr><th scope="col">Best place</th><th scope="col">${capitalized(level)}</th><th scope="col">Best line</th><th scope="col" class="figure">Suspect lines</th></tr></thead>
<tbody>
@for(var group : first(limit, rollups.get(level)))
@template.part.row(lines = group.lines(), words = group.words(), cells = @`<td><code>${group.name()}</code></td><td>@template.part.place(page, group.best())</td><td class="figure" data-label="Suspect lines">${group.lines().size()}</td>`)
@endfor
</tbody>
`)
</section>
@endfor
`)
