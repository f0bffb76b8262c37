@import gg.jte.Content
@param String id
@param int size
@param Content content
@if(size > 0)<details id="${id}" class="more"><summary>and ${size} more</summary>${content}</details>@endif