@import io.github.pafl.engine.internal.explanation.model.RankedLine
@param RankedLine line
<span class="rank heat${line.heat()}">${line.places().replace('-', '–')}@if(line.isTied())<span class="unseen"> (tied)</span>@endif</span>