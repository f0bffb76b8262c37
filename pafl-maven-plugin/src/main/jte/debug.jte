@import gg.jte.support.ForSupport
@import io.github.pafl.maven.internal.report.Page
@param Page page
!{var dotFiles = page.pages().dotFiles();}
@template.part.frame(page = page, title = "Debug", current = "debug", content = @`
<h1 class="unseen">Debug</h1>
<p id="problem" class="notice" role="alert">This page needs its scripts, which are turned off here or missing from its folder. Download the whole folder and open it, or judge lines with <code>-Dpafl.correct=File.java:9</code>.</p>
<div id="debug" class="debug" hidden>
<section id="stepper" class="of-run" aria-labelledby="where">
<p class="tools"><label>Test <select id="test"></select></label> <span id="failed"></span></p>
<p id="message" class="message"></p>
<p id="left-out" class="notice"></p>
<p class="tools">
<button id="back-over" type="button" aria-keyshortcuts="ArrowUp">↑ Back</button>
<button id="back-into" type="button" aria-keyshortcuts="ArrowLeft">← Back into</button>
<button id="over" type="button" aria-keyshortcuts="ArrowDown">↓ Next</button>
<button id="into" type="button" aria-keyshortcuts="ArrowRight">→ Into</button>
<button id="out" type="button" aria-keyshortcuts="o">Out</button>
<button id="why" type="button" aria-keyshortcuts="w">Why this line?</button>
<button id="failure" type="button" aria-keyshortcuts="End">To the failure</button>
<button id="difference" type="button" aria-keyshortcuts="d">To the first difference</button>
<label id="turns">Turn <select id="turn"></select></label>
</p>
<p id="absent" class="notice" role="status"></p>
<h2 id="where" aria-live="polite"></h2>
<div id="source" class="listing steps-source" role="group" aria-label="The source. Arrow keys step." tabindex="0"></div>
<p class="muted">Click a blue value to go to where it was made. ◆ marks what the failure depends on.</p>
</section>
<div class="panels">
<section class="of-run" aria-labelledby="asking-title">
<h2 id="asking-title">Questions</h2>
<p id="question" aria-live="polite"></p>
<p id="answering" class="tools"><button id="yes" type="button">Yes</button> <button id="no" type="button">No</button> <button id="unknown" type="button">Don't know</button></p>
<p id="conflict" class="notice" role="alert"></p>
<p id="verdict"></p>
<p><button id="ask" type="button">Go on asking</button></p>
</section>
<section aria-labelledby="suspects-title">
<h2 id="suspects-title">The likeliest lines</h2>
<p class="tools"><span id="target"></span> <button id="correct" type="button">Correct</button> <button id="faulty" type="button">Faulty</button> <button id="undo" type="button">Undo</button> <output id="status" aria-live="polite"></output></p>
<ol id="suspects" class="suspects"></ol>
<p><button id="more" type="button">Show more</button></p>
<p class="muted">Mark a line as correct if its code needs no change. The list learns from that, by ${page.report().ranking().debugging().dependence().text()}. Keys: <kbd>j</kbd> <kbd>k</kbd> move, <kbd>x</kbd> selects, <kbd>c</kbd> correct, <kbd>f</kbd> faulty, <kbd>u</kbd> undoes.</p>
</section>
<section class="of-run" aria-labelledby="stack-title">
<h2 id="stack-title">Call stack</h2>
<ol id="stack" class="calls"></ol>
</section>
<section aria-labelledby="graph-title">
<h2 id="graph-title">Path</h2>
<p class="tools"><button id="zoom-in" type="button">Zoom in</button> <button id="zoom-out" type="button">Zoom out</button> <button id="fit" type="button">Fit</button></p>
<p id="caption" class="muted"></p>
<div id="graph" class="graph" role="group" aria-label="The graph. Arrow keys pan it, and plus and minus zoom." tabindex="0"></div>
</section>
<section id="chain" aria-labelledby="chain-title">
<h2 id="chain-title">The wrong value</h2>
<p id="slice-size" class="muted"></p>
<p id="refusal" class="notice" role="alert"></p>
<ol id="steps" class="chain"></ol>
</section>
<section id="marks" aria-labelledby="marks-title">
<h2 id="marks-title">Your marks and answers</h2>
<ul id="judged" class="suspects"></ul>
<p class="tools"><label>For Maven <input id="settings" readonly></label> <button id="copy" type="button">Copy</button></p>
</section>
<section class="of-run" aria-labelledby="tree-title">
<h2 id="tree-title">All calls</h2>
<ul id="tree" class="calls"></ul>
</section>
</div>
</div>
@if(!dotFiles.isEmpty())
<p class="muted">For Graphviz: @for(var file : ForSupport.of(dotFiles))@if(!file.isFirst()), @endif<a href="${file.get()}">${file.get()}</a>@endfor</p>
@endif
`)
