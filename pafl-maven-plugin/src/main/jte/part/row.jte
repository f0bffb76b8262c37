@import gg.jte.Content
@import io.github.pafl.engine.internal.explanation.model.RankedLine
@import java.util.List
@param List<RankedLine> lines
@param String words
@param Content cells
!{var best = lines.get(0);}
<tr data-words="${best.qualifiedName()} ${best.file()} ${words}" data-first="${best.suspect().place().first()}" data-module="${best.module()}" data-only-failing="${lines.stream().anyMatch(line -> line.passing().count() == 0)}" data-on-stack="${lines.stream().anyMatch(RankedLine::isOnStack)}" data-sliced="${lines.stream().anyMatch(RankedLine::survivesPruning)}"><td>@template.part.rank(best)</td>${cells}</tr>
