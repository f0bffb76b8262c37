@import io.github.pafl.maven.internal.report.Page
@import io.github.pafl.maven.internal.report.Pages
@import static io.github.pafl.engine.internal.recording.Failure.cut
@import static io.github.pafl.engine.internal.warning.Warnings.count
@param Page page
@param Pages.SourcePage file
!{var best = file.best();}
!{var slices = page.report().ranking().slices();}
!{int length = file.length();}
@template.part.frame(page = page, title = best.fileLabel(), current = "source", content = @`
<h1 class="pinned">${best.fileLabel()}</h1>
<p class="muted">${best.file()}</p>
<p>${count(file.suspects().size(), "suspect line")}, of which the likeliest is <a id="best" href="#L${best.number()}">line ${best.number()}</a>. The margin shows each one's place. Up to place 200, open it for the tests that ran the line.<span id="keys" hidden> <kbd>j</kbd> and <kbd>k</kbd> step to the next and the previous suspect.</span></p>
@if(!slices.isEmpty())
<p>◆ marks a line that a failure depends on, and ◇ one that is cleared, since an earlier assertion accepted its values.</p>
<p id="slices" class="filters" hidden><label>Mark the lines behind <select name="failure" autocomplete="off"><option value="">all failures</option>@for(int i = 0; i < slices.size(); i++)<option value="s${i}">${cut(slices.get(i).test().shortName(), 100)}</option>@endfor</select></label></p>
@endif
<div class="listing file" data-language="${Page.languageOf(best.fileName())}">
@for(int number = 1; number <= length; number++)
!{var line = file.at(number);}
@if(line == null)@template.part.code(number = number, text = number <= best.source().size() ? best.source().get(number - 1) : "")@else@template.part.suspect(page, line)@endif
@endfor
</div>
`)
