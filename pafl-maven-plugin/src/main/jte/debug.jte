@import gg.jte.support.ForSupport
@import io.github.pafl.maven.internal.report.Page
@param Page page
!{var dotFiles = page.pages().dotFiles();}
@template.part.frame(page = page, title = "Debug", current = "debug", content = @`
<h1>Debug</h1>
<p id="unscripted" class="notice">Graphs and marks need scripts, which are turned off here. Download this folder and open it, or judge lines with <code>-Dpafl.correct=File.java:9</code>.</p>
<div id="debug" class="debug" hidden>
<section aria-labelledby="suspects-title">
<h2 id="suspects-title">Suspects</h2>
<p class="muted">Mark a line as correct if its code needs no change. The list learns from that, by ${page.report().ranking().debugging().dependence().text()}. Keys: <kbd>j</kbd> <kbd>k</kbd> move, <kbd>x</kbd> selects, <kbd>c</kbd> correct, <kbd>f</kbd> faulty, <kbd>u</kbd> undoes.</p>
<p class="tools"><button id="correct" type="button">Correct</button> <button id="faulty" type="button">Faulty</button> <button id="undo" type="button">Undo</button> <output id="status" aria-live="polite"></output></p>
<ol id="suspects" class="suspects"></ol>
<p><button id="more" type="button">Show more</button></p>
</section>
<div>
<section aria-labelledby="graph-title">
<h2 id="graph-title">Path</h2>
<p class="tools"><label id="tests">Test <select id="test"></select></label> <button id="zoom-in" type="button">Zoom in</button> <button id="zoom-out" type="button">Zoom out</button> <button id="fit" type="button">Fit</button> <a id="step" href="run.html">Step through from here</a></p>
<p id="caption" class="muted"></p>
<div id="graph" class="graph" role="group" aria-label="The graph. Arrow keys pan it, and plus and minus zoom." tabindex="0"></div>
</section>
<section id="chain" aria-labelledby="chain-title">
<h2 id="chain-title">The wrong value</h2>
<p id="slice-size" class="muted"></p>
<p id="conflict" class="notice" role="alert" hidden></p>
<ol id="steps" class="chain"></ol>
</section>
@template.part.marks()
</div>
</div>
@if(!dotFiles.isEmpty())
<p class="muted">For Graphviz: @for(var file : ForSupport.of(dotFiles))@if(!file.isFirst()), @endif<a href="${file.get()}">${file.get()}</a>@endfor</p>
@endif
`)
