@import gg.jte.Content
@import java.util.List
@import io.github.pafl.maven.internal.report.Page
@import io.github.pafl.engine.internal.support.Names
@param Page page
@param String title
@param String current
@param Content content
!{var base = page.base();}
!{var technique = Names.of(page.report().options().technique());}
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · PAFL</title>
<link rel="icon" href="${base}icon.svg">
<link rel="stylesheet" href="${base}report.css">
<script src="${base}prism.js" data-manual defer></script>
<script src="${base}report.js" defer></script>
@if(current.equals("debug"))
<script src="debug.js" defer></script>
<script src="viz.js" defer></script>

@endif
</head>
<body>
<a class="skip" href="#content">Skip to the content</a>
<header>
<nav aria-label="Report">
<strong>PAFL</strong>
@for(var tab : page.pages().tabs())
<a href="${base}${tab.name()}.html" aria-current="${tab.name().equals(current) ? "page" : null}">${tab.label()}</a>
@endfor
</nav>
</header>
<main id="content" class="${current.equals("debug") ? "wide" : null}">
${content}
</main>
<footer>
${page.report().ran().sentence()}
Ranked with <code>technique=${technique}</code>@if(!List.of("bayes", "safl").contains(technique)) and <code>formula=${Names.of(page.report().options().formula())}</code>@endif.
Also as <a href="${base}ranking.json">JSON</a>, <a href="${base}ranking.sarif">SARIF</a> and <a href="${base}summary.md">Markdown</a>.
</footer>
</body>
</html>
