@import gg.jte.Content
@param String label
@param Content content
<div class="scroll" role="region" aria-label="${label}" tabindex="0"><table>${content}</table></div>
