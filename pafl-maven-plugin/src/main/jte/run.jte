@import io.github.pafl.maven.internal.report.Page
@param Page page
@template.part.frame(page = page, title = "Step through", current = "run", content = @`
<h1>Step through the run</h1>
<p id="unscripted" class="notice">Stepping needs scripts, which are turned off here. Download this folder and open it.</p>
<div id="stepper" class="debug stepper" hidden>
<section aria-labelledby="where">
<p class="tools"><label>Test <select id="test"></select></label></p>
<p id="message" class="message"></p>
<p id="left-out" class="notice" hidden></p>
<p class="tools">
<button id="back-over" type="button" aria-keyshortcuts="ArrowUp">↑ Back</button>
<button id="back-into" type="button" aria-keyshortcuts="ArrowLeft">← Back into</button>
<button id="over" type="button" aria-keyshortcuts="ArrowDown">↓ Next</button>
<button id="into" type="button" aria-keyshortcuts="ArrowRight">→ Into</button>
<button id="out" type="button" aria-keyshortcuts="o">Out</button>
<button id="why" type="button" aria-keyshortcuts="w">Why this line?</button>
<button id="failure" type="button" aria-keyshortcuts="End">To the failure</button>
<label id="turns">Turn <select id="turn"></select></label>
</p>
<h2 id="where" aria-live="polite"></h2>
<div id="source" class="listing steps-source" role="group" aria-label="The source. Arrow keys step." tabindex="0"></div>
<p class="muted">Click a value to go to where it came from. ◆ marks what the failure depends on.</p>
</section>
<div>
<section aria-labelledby="asking-title">
<h2 id="asking-title">Questions</h2>
<p id="question" aria-live="polite"></p>
<p id="answering" class="tools"><button id="yes" type="button">Yes</button> <button id="no" type="button">No</button> <button id="unknown" type="button">Don't know</button></p>
<p id="conflict" class="notice" role="alert" hidden></p>
<p id="verdict"></p>
<ol id="likeliest" class="suspects"></ol>
</section>
@template.part.marks()
<section aria-labelledby="stack-title">
<h2 id="stack-title">Call stack</h2>
<ol id="stack" class="calls"></ol>
</section>
<section aria-labelledby="tree-title">
<h2 id="tree-title">All calls</h2>
<ul id="tree" class="calls"></ul>
</section>
</div>
</div>
`)
