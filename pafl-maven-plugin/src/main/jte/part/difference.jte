@import gg.jte.Content
@param String title
@param int size
@param Content items
@if(size > 0)
<h4>${title}</h4>
<ul class="difference">${items}@if(size > 8)<li class="muted">and ${size - 8} more</li>@endif</ul>
@endif
