@import gg.jte.Content
@import io.github.pafl.engine.internal.explanation.model.RankedLine
@param RankedLine line
@param Content cells
<tr data-first="${line.suspect().place().first()}" data-module="${line.module()}" data-only-failing="${line.passing().count() == 0}" data-on-stack="${line.isOnStack()}" data-sliced="${line.survivesPruning()}"><td>@template.part.rank(line)</td>${cells}</tr>
