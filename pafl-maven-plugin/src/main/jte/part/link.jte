@import io.github.pafl.maven.internal.report.Page
@param Page page
@param String href
@param String text
@if(href.isEmpty())${text}@else<a href="${page.base()}${href}">${text}</a>@endif