@param int number
@param String text
<div id="L${number}" class="row"><a class="number" href="#L${number}" tabindex="-1">${number}</a><code>${text}</code></div>