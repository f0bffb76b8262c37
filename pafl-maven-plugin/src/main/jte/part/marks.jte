<section id="marks" aria-labelledby="marks-title">
<h2 id="marks-title">Your marks and answers</h2>
<ul id="judged" class="suspects"></ul>
<p class="tools"><label>For Maven <input id="settings" readonly></label> <button id="copy" type="button">Copy</button></p>
</section>
