// Markup on which a reading is compared with the browser's accessibility tree.
import { SECTION } from '../browser-tree.ts';

const words = (text: string) => text.trim().split(/\s+/);
const lines = (text: string) => text.trim().split(/\n\s*/);

const TAGS =
  words(`a abbr address article aside b bdi bdo blockquote button canvas cite code data dd del details dfn div
  dl dt em fieldset figcaption figure footer form h1 h6 header hgroup i ins kbd label legend li main mark menu meter nav
  ol optgroup option output p pre progress q ruby s samp search section select small span strong sub summary sup
  textarea time u ul var center marquee my-tag`);
const ROLES =
  words(`alert alertdialog application article banner blockquote button caption cell checkbox code columnheader
  combobox comment complementary contentinfo definition deletion dialog directory document emphasis feed figure form
  generic grid gridcell group heading image img insertion link list listbox listitem log main mark marquee math menu
  menubar menuitem menuitemcheckbox menuitemradio meter navigation none note option paragraph presentation progressbar
  radio radiogroup region row rowgroup rowheader scrollbar search searchbox sectionheader sectionfooter separator slider
  spinbutton status strong subscript suggestion superscript switch tab table tablist tabpanel term textbox time timer
  toolbar tooltip tree treegrid treeitem graphics-document graphics-object graphics-symbol doc-abstract doc-backlink
  doc-biblioentry doc-biblioref doc-chapter doc-cover doc-endnote doc-footnote doc-glossref doc-noteref doc-pagebreak
  doc-subtitle doc-toc doc-unknown widget text`);
const TYPES = words(`button checkbox color date datetime-local email file hidden image month number radio range reset
  search submit tel text time url week unknown`);
const PICTURE = `src="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='20' height='20'/%3E"`;

const STYLE = `<style>
  .before::before { content: "Before" } .after::after { content: "After" } .block::before { display: block }
  .alt::before { content: "*" / "Star" } .silent::before { content: "*" / "" } .icon::before { content: "\\f101" }
  .attr::after { content: " (" attr(data-n) ")" } .clear::after { content: ""; display: table }
  .loose::before { content: "Loose"; position: absolute } .boxed::after { content: "Boxed"; display: inline-block }
  .count { counter-increment: n } .count::before { content: counter(n) ". " } .slash::before { content: "a/b" }
  .gone { display: none } .unseen { visibility: hidden } .scroller { overflow: auto; height: 20px }
</style>`;

/** Each case is one line. `@` makes an id that no other case has. */
const CASES = {
  elements: TAGS.flatMap((tag) => [
    `<${tag}>Text</${tag}>`,
    `<${tag} aria-label=Name>Text</${tag}>`,
    `<${tag} title=Tip>Text</${tag}>`,
    `<${tag} tabindex=0>Text</${tag}>`,
  ]),
  'elements inside a name': TAGS.flatMap((tag) => [
    `<div role=button>a<${tag}>b</${tag}>c</div>`,
    `<div role=button>a<${tag} title=Tip></${tag}>c</div>`,
    `<input aria-labelledby=@><div id=@>a<${tag}>b</${tag}>c</div>`,
  ]),
  roles: ROLES.flatMap((role) => [
    `<div role=${role}>Text</div>`,
    `<div role=${role} aria-label=Name>Text <a href=#>link</a></div>`,
    `<span role=${role} title=Tip></span>`,
    `<div role=${role} tabindex=0>Text</div>`,
    `<div role=${role} tabindex=-1>Text</div>`,
  ]),
  'roles inside a name': ROLES.flatMap((role) => [
    `<a href=#>a<span role=${role}>b</span>c</a>`,
    `<a href=#>a<span role=${role} aria-label=Name>b</span>c</a>`,
    `<a href=#>a<span role=${role} title=Tip></span>c</a>`,
  ]),
  states: ROLES.flatMap((role) => [
    `<div role=${role} aria-label=On aria-checked=true aria-selected=true aria-expanded=true aria-readonly=true aria-valuenow=3>x</div>`,
    `<div role=${role} aria-label=Off aria-checked=mixed aria-pressed=false aria-selected=false aria-expanded=false aria-invalid=true>x</div>`,
    `<div role=${role} aria-label=Disabled aria-disabled=true><span tabindex=0>x</span></div>`,
    `<div aria-disabled=true><div role=${role} aria-label=Inside>x</div></div>`,
  ]),
  inputs: TYPES.flatMap((type) => [
    `<input type=${type}>`,
    `<label>Name <input type=${type} required></label>`,
    `<input type=${type} title=Tip placeholder=Hint readonly>`,
    `<input type=${type} placeholder=Hint value=5 disabled>`,
    `<input type=${type} list=@ value=""><datalist id=@><option>One</datalist>`,
    `<button aria-labelledby=@></button><span id=@>a<input type=${type} value=7>c</span>`,
  ]),
  names: lines(`
    <button aria-labelledby="@b @a missing">x</button><i id=@a>One</i><i id=@b>Two</i>
    <button id=@ aria-labelledby="@ @a" aria-label=Delete>x</button><i id=@a>file</i>
    <button id=@ aria-labelledby="@a @">Own</button><i id=@a>Other</i>
    <button aria-labelledby="@ @">x</button><i id=@>Twice</i>
    <button aria-labelledby=@>Own</button><i id=@></i>
    <button aria-labelledby=@ aria-label=Given>Own</button><i id=@> </i>
    <button aria-labeledby=@>Own</button><i id=@>Misspelt</i>
    <button aria-labelledby=@a>x</button><i id=@a aria-labelledby=@b>First</i><i id=@b>Second</i>
    <button aria-labelledby=@>x</button><div id=@ hidden>Hidden <b>bold</b><span hidden>deep</span><p>block</p>end</div>
    <button aria-labelledby=@>x</button><div id=@ hidden>a<b>b</b>c<style>.x{}</style><script>0</script></div>
    <button aria-labelledby=@>x</button><div id=@ class=unseen>Unseen <b class=gone>gone</b></div>
    <button aria-labelledby=@>x</button><div id=@ aria-hidden=true>Muted <b hidden>gone</b><b aria-hidden=true>too</b></div>
    <button aria-labelledby=@>x</button><div id=@>Shown <b hidden>gone</b><b aria-hidden=true>muted</b></div>
    <button aria-labelledby=@>x</button><div id=@ inert>Inert</div>
    <button aria-labelledby=@>x</button><div id=@ title=Tip></div>
    <button aria-labelledby=@>x</button><input id=@ value=Typed aria-label=Field>
    <button aria-labelledby=@>x</button><input id=@ placeholder=Hint>
    <button aria-labelledby=@>x</button><label><input type=checkbox id=@> Agree</label>
    <div id=@>Around <button aria-labelledby=@>inner</button></div>
    <div id=@>Around <input aria-labelledby=@ value=Own></div>
    <input id=@ aria-labelledby="@a @ @b" value=5 aria-label=count><i id=@a>Wait</i><i id=@b>minutes</i>
    <div role=dialog aria-labelledby=@><h2 id=@>Title <button>Close</button></h2></div>
    <button><span aria-labelledby=@>x</span></button><i id=@>Far</i>
    <a href=#><img ${PICTURE} aria-labelledby=@><span id=@>Once</span></a>
    <label><input type=checkbox> Flash <input value=3> times</label>
    <label><input type=checkbox> Every <select><option>day<option selected>week</select></label>
    <label><input type=checkbox> From <select size=2><option>a<option selected>b</select></label>
    <label><input type=checkbox> At <span role=slider aria-valuenow=3 aria-valuetext=three></span></label>
    <label><input type=checkbox> In <span role=combobox>Paris</span> <span role=textbox>now</span></label>
    <label><input type=checkbox> Of <span role=listbox><i role=option>a</i><i role=option aria-selected=true>b</i></span></label>
    <label><input type=checkbox> Note <textarea>long</textarea><input aria-label=Empty></label>
    <label for=@>One</label><input id=@><label for=@>Two</label>
    <label for=@ hidden>Hidden</label><input id=@ placeholder=Hint>
    <label for=@ class=unseen>Unseen</label><input id=@>
    <label for=@ aria-hidden=true>Muted</label><input id=@>
    <label for=@ aria-label=Given>Text</label><input id=@>
    <label for=@ title=Tip></label><input id=@>
    <label for=@></label><input id=@ title=Tip placeholder=Hint>
    <label for=@></label><button id=@>Own</button>
    <label for=@>Label</label><button id=@>Own</button>
    <label><input placeholder=Hint></label><label><i class=icon aria-hidden=true></i> <input title=Tip></label><label><input type=submit></label>
    <label for=@ class=gone>Gone</label><input id=@ title=Tip><label><input type=checkbox title=Tip></label><label><input type=file></label>
    <span onclick="0" title=Tip class=icon></span><div onclick="0" title=Tip>Text</div><span style="cursor:pointer" title=Tip>x</span><div tabindex=0 title=Tip>Text</div><i tabindex=-1 title=Tip></i>
    <div onclick="0" title=Tip class=icon></div><div title=Tip><button>In</button></div><i onclick="0" aria-label=Name class=icon></i><my-tag onclick="0" title=Tip>x</my-tag>
    <button><i title=Tip class=icon></i></button><button><span title=Tip><svg width=9 height=9></svg></span></button><a href=#><div title=Tip></div></a>
    <a onclick="0" title=Tip class=icon></a><a style="cursor:pointer" title=Tip>x</a><a onmousedown="0">Down</a><a tabindex=0>Tab</a>
    <svg width=90 height=90><circle cx=20 cy=20 r=15 onclick="0" /><g onclick="0"><rect x=40 width=20 height=20 /></g><rect y=40 width=20 height=20 style="cursor:pointer" /></svg>
    <svg width=20 height=20 onclick="0"><title>Close</title><path d="M0 0h19v19"/></svg><svg width=20 height=20 title=Tip><path d="M0 0h9v9"/></svg>
    <svg width=90 height=20 aria-label=Chart onclick="0"><text y=15>Words</text></svg><svg width=20 height=20><use href=#none aria-label=Used /><g tabindex=0><path d="M0 0h9v9"/></g></svg>
    <div role=combobox tabindex=0><i aria-hidden=true>expand_more</i><img ${PICTURE} alt=Flag>Text<b class=after>x</b><p>more</p></div>
    <div role=combobox tabindex=0 aria-expanded=true aria-controls=@>Shown</div><div role=listbox id=@><div role=option aria-selected=true>Chosen</div></div>
    <div role=grid><div role=row title=Tip tabindex=0><div role=gridcell>A</div></div><div role=row title=Tip><div role=gridcell>A</div></div></div>
    <div role=list aria-owns=@></div><div role=listitem id=@>Owned</div><div role=group><div role=listitem>Grouped</div></div>
    <input aria-readonly=true><textarea aria-readonly=true></textarea><input type=search aria-readonly=true><input type=checkbox readonly>
    <div autofocus=off draggable=false>Auto</div><span draggable=true onclick="0">Drag</span><p draggable=true>Para</p><div draggable=true tabindex=0 title=Tip>Card</div>
    <li title=Same><a href=#>Same</a></li><nav title=Same>Same</nav><div tabindex=0 title=Same>Same</div><td title=Same>Same</td>
    <button aria-labelledby=@>x</button><div inert><button id=@ aria-label=Given>Text</button></div>
    <label for=@ class=before style="text-transform:uppercase">Key <i aria-hidden=true>*</i></label><input id=@ type=password>
    <label class=after>Key <i aria-hidden=true>*</i><input type=password value=hunter2></label><input type=password aria-labelledby=@><i id=@ hidden>Key</i>
    <input type=checkbox class=after style=appearance:none><a href=#>a<input type=radio class=before style=appearance:none></a>
    <label><input type=checkbox id=@> Own</label><script>@.textContent = 'Undrawn'</script>
    <label>Wrap <button>Own</button></label>
    <label>Name <span aria-hidden=true>*</span><input></label>
    <label>Pick <select><option>a</select> one</label>
    <label for=@>Custom</label><div id=@ role=combobox tabindex=0>Value</div>
    <label for=@>Custom</label><div id=@ role=textbox contenteditable>Value</div>
    <label><input type=checkbox hidden> Undrawn</label>
    <label><input type=radio class=unseen checked disabled> Undrawn</label>
    <label><input type=checkbox><a href=#>Terms</a> <b>apply</b></label>
    <label onclick="0"><input type=checkbox><img ${PICTURE} alt=Flag></label>
    <input aria-placeholder=Hint><div role=textbox aria-placeholder=Hint title=Tip></div><div role=textbox placeholder=No></div>
    <textarea placeholder="Two&#10;lines"></textarea><select placeholder=No title=Tip></select>
    <button aria-label=" ">Blank</button><button title=Tip> </button><button>&nbsp;</button><button title=Tip>&nbsp;</button>
    <button class="before after">Mid</button><button class="before block">Mid</button><button class=alt>Mid</button>
    <button class=silent>Mid</button><button class=attr data-n=3>Mail</button><button class=slash></button>
    <button><i class=icon></i></button><button title=Tip><i class=icon></i></button><button><i class=icon></i>Save</button>
    <button><i class=icon aria-hidden=true></i>Save</button><button>a<i class=clear></i>b</button>
    <button class="loose boxed">Mid</button><button class=count>Step</button><button>a<i class=alt></i>b</button>
    <button>a<i class="before block">b</i>c</button><button>a<i class=boxed>b</i>c</button>
    <label class=after>Name<input></label><p class=before>Text</p><div class=before tabindex=0></div>
    <button>a<span style="display:inline-block">b</span>c<span style="display:contents">d</span>e</button>
    <button>a<span style="float:left">b</span>c<span style="position:absolute">d</span>e<br>f<wbr>g</button>
    <button style="display:flex"><span>a</span><span>b</span>c</button><button>a<div></div>b</button>
    <button>a<span style="display:inline-block"></span>b<span style="display:inline-flex">c</span>d</button>
    <button>a<span><div>b</div></span>c<span> </span>d<span hidden>e</span>f<div hidden>g</div>h</button>
    <button>a<span class=unseen>b<span style="visibility:visible">c</span></span>d<div aria-hidden=true>e</div>f</button>
    <button>a<img ${PICTURE} alt=b>c<img ${PICTURE} alt="">d<img ${PICTURE}>e<img ${PICTURE} title=f>g</button>
    <button>a<img ${PICTURE} alt=b role=none>c<span inert>d</span>e<svg width=9 height=9></svg>f</button>
    <button style="text-transform:uppercase">Save <img ${PICTURE} alt=all></button><button style="text-transform:capitalize">save all</button>
    <label style="text-transform:uppercase">Loud <input></label><label style="text-transform:capitalize">first name <input></label>
    <a href=#><h3>Title</h3><p>Body</p><ul><li>one<li>two</ul><ol><li>three</ol></a>
    <a href=#><table><tr><td>a<td>b</table></a><a href=#><table><tr><th>a<th>b<tr><td>c<td>d</table></a>
    <a href=#><figure><img ${PICTURE} alt=Pic><figcaption>Caption</figcaption></figure></a>
    <a href=#><details><summary>More</summary>Hidden</details></a>
    <h2>Title <a href=# aria-label=Permalink>#</a></h2><h2><span tabindex=0>Focusable</span></h2>
    <button aria-owns=@>Own</button><span id=@>owned</span>
    <a href=# aria-owns=@>One</a><a href=#>Two <span id=@>moved</span></a>
    <img ${PICTURE}><img ${PICTURE} alt=Pic title=Tip><img ${PICTURE} alt="" title=Tip><img ${PICTURE} alt=" "><img alt=Broken src=/none>
    <img ${PICTURE} alt="" onclick="0"><img ${PICTURE} alt="" tabindex=0><img ${PICTURE} alt="" aria-label=Name>
    <img ${PICTURE} alt=Map usemap=#@><map name=@><area href=# alt=North coords=0,0,9,9><area alt=Dead></map>
    <input type=image ${PICTURE} alt=Go><input type=image ${PICTURE} title=Tip><input type=submit title=Tip>
    <fieldset><legend>Legend <b>bold</b></legend><input></fieldset><fieldset title=Tip><legend hidden>Gone</legend>x</fieldset>
    <figure><img ${PICTURE} alt=Pic><figcaption>Caption</figcaption></figure>
    <svg width=20 height=20><title>Chart</title><circle r=5 /></svg><svg width=20 height=20><desc>Long</desc><path d="M0 0h9v9"/></svg>
    <svg width=20 height=20 aria-label=Name></svg><svg width=20 height=20 role=img><title>Icon</title><text y=9>x</text></svg>
    <svg width=60 height=20><title>Chart</title><text y=15>Words<tspan>more</tspan></text></svg>
    <svg width=60 height=20 aria-label=Chart><g aria-label=Bars><rect width=9 height=9><title>Bar</title></rect></g></svg>
    <svg width=60 height=20><g><title>Group</title><rect width=9 height=9 /></g><circle r=5 aria-label=Dot /><circle r=5 tabindex=0 /></svg>
    <svg width=60 height=20><a href=#><text y=15>Link</text></a><a href=# xlink:title=Tip><rect width=9 height=9 /></a></svg>
    <svg width=60 height=20><rect width=9 height=9 role=button aria-label=Bar /><image width=9 height=9 aria-label=Pic /></svg>
    <svg width=60 height=20><foreignObject width=60 height=20><button>In</button></foreignObject></svg>
    <button><svg width=9 height=9><title>Close</title><path d="M0 0h9v9"/></svg></button>
    <button><svg width=9 height=9><path d="M0 0h9v9"><title>Stroke</title></path><desc>Long</desc><style>.x{}</style></svg></button>
    <button><svg width=9 height=9 role=img><text y=9>Inner</text></svg></button><button><svg width=9 height=9><text y=9>3</text></svg>New</button>
    <svg class=gone><symbol id=@><title>Trash</title><path d="M0 0h9v9"/></symbol></svg><button><svg width=9 height=9><use href=#@ /></svg></button>
    <math><mi>x</mi><mo>+</mo><mn>1</mn></math><button><math><mi>y</mi></math></button>
    <ruby>Base<rp>(</rp><rt>note</rt><rp>)</rp></ruby><button><ruby>Base<rt>note</rt></ruby></button>
    <p>Soft&shy;hyphen <span style="white-space:pre">a   b</span> &#8203; <q>quoted</q></p>
  `),
  structure: lines(`
    <table><tr><td>Layout<td><button>Go</button></table>
    <table summary=Sum><caption>Caption</caption><thead><tr><th>A<th>B<tbody><tr><th>C<td>D<tfoot><tr><td>E<th>F</table>
    <table summary=Sum><tr><td><th>A<th>B<tr><th>C<th>D<td>E<tr><th scope=col>F<td>G<th scope=row>H</table>
    <table><tr><th>A<td></td><tr><td>x<th>B<th>C<th>D<th>E<td>y</table>
    <table><thead><tr><td>x<th>A</thead><tr><td><img ${PICTURE} alt=Pic><td title=Tip><td aria-label=Name>y<td><input value=v></table>
    <table role=none><caption>Caption</caption><tr><th>A<td>B<td tabindex=0>C</table>
    <table role=grid><tr aria-selected=true><th>A<th>B<tr tabindex=0><td>C<td aria-selected=false>D</table>
    <table role=grid aria-readonly=true aria-multiselectable=true><tr><th>A<tr><td>C<td aria-readonly=false>D</table>
    <table role=treegrid><tr aria-expanded=true aria-level=1><td>A<td role=cell>B</table>
    <table role=button><tr><td>A</table>
    <table><tr role=none><td>A</tr><tbody role=none><tr><td>B</table>
    <table style="display:block"><tr style="display:flex"><td style="display:block">A<td>B</table>
    <table><tr><td><table><tr><td>Inner</table></table><table></table>
    <div role=grid><div role=rowgroup><div role=row><div role=columnheader>A</div></div><div role=row aria-label=Row><div role=gridcell>B</div></div></div></div>
    <div role=table><div role=row><span role=cell>A</span></div></div><div role=grid><div role=row>Bare</div></div>
    <div role=grid><div role=row aria-rowindex=2><div role=gridcell>B</div></div><div role=row aria-rowindex=1><div role=gridcell>A</div></div></div>
    <ul><li>One<ul><li>Two</ul></ul><ol><li tabindex=0>Three</ol><dl><dt>Term<dd>Meaning</dl>
    <ul role=none><li>One<li aria-label=Name>Three</ul><ul role=tablist><li><a role=tab href=#>Tab</a></ul>
    <ul role=menu><li>Bare<li role=none><a role=menuitem href=#>Item</a><li role=separator></ul>
    <ul><div><li>Wrapped</li></div></ul><div role=list><div><div role=listitem>Wrapped</div></div><li>Native</div>
    <ul style="list-style:none"><li style="display:inline">Inline</ul><ul role=navigation><li>Item</ul>
    <div role=listbox><div role=group aria-label=G><div role=option>A</div></div><div><div role=option aria-selected=true>B</div></div></div>
    <div role=listbox aria-multiselectable=true><div role=option>A</div><div role=option aria-checked=true>B</div></div>
    <div role=listbox><section aria-label=S><div role=option aria-selected=true>A <img ${PICTURE} alt=Pic></div></section></div>
    <ul role=tree><li role=treeitem aria-expanded=true>Parent<ul role=group><li role=treeitem aria-checked=true>Child</ul></ul>
    <div role=tree><div role=treeitem aria-expanded=false>Shut</div><div role=treeitem>Leaf</div></div>
    <table><tr role=checkbox><td>A<th>B</table><table><tr role=button><td>A</table>
    <div tabindex=0><template shadowrootmode=open shadowrootdelegatesfocus><button>Inner</button></template></div>
    <div role=menubar><div role=menuitem aria-haspopup=true>File<div role=menu><div role=menuitemradio>Open</div></div></div></div>
    <div role=tablist><button role=tab aria-selected=true>A</button><button role=tab>B</button></div>
    <div role=radiogroup aria-readonly=true><div role=radio>A</div></div><div role=radiogroup aria-invalid=true><input type=radio></div>
    <div role=button>Card <button>Inner</button><h3>Title</h3><img ${PICTURE} alt=Pic><input></div>
    <button>Outer <a href=#>link</a><span role=checkbox>box</span></button><div role=img aria-label=Pic><button>Inner</button>text</div>
    <div role=checkbox>Box <a href=#>link</a></div><div role=slider aria-label=S><button>Up</button></div><div role=progressbar>50%</div>
    <div role=tab>Tab <button>Close</button></div><div role=separator tabindex=0 aria-valuenow=30>x</div>
    <article><header>H</header><footer>F</footer><aside>A</aside></article><main><header>H</header><aside>A</aside></main>
    <div role=region><header>H</header></div><div role=main><footer>F</footer></div><section role=none><header>H</header></section>
    <blockquote><footer>F</footer></blockquote><fieldset><header>H</header></fieldset><div role=dialog><header>H</header></div>
    <section aria-labelledby=missing>x</section><section aria-labelledby=@><i id=@></i>x</section><form role=form>x</form>
    <details><summary>Closed</summary>Text <button>In</button></details><details open><summary>Open</summary>Text<summary>Second</summary></details>
    <details name=@><summary role=heading>Head</summary>x</details><details><p>No summary</p></details>
    <button popovertarget=@>Pop</button><div popover id=@>Hidden</div><input type=button value=Pop popovertarget=@>
    <button commandfor=@ command=toggle-popover>Pop</button><div popover id=@>Hidden</div>
    <button popovertarget=@>Pop</button><div popover=manual id=@>Shown</div><script>@.showPopover()</script>
    <dialog open style="position:static">Open <button>Close</button></dialog><dialog>Closed</dialog>
    <div inert><button>Inert</button>text</div><div style="interactivity:inert"><button>Inert</button></div>
    <div aria-hidden=true><button>Muted</button>text</div><div aria-hidden=false>Shown</div><div aria-hidden=yes>Yes</div><div aria-hidden>Empty</div>
    <div class=unseen><button>No</button><button style="visibility:visible">Yes</button></div>
    <div hidden=until-found><button>No</button></div><div style="content-visibility:hidden">No</div>
    <button style="display:contents">Contents</button><ul style="display:contents"><li>Item</ul><a href=# style="display:contents">Link</a>
    <button style="opacity:0">Clear</button><button style="width:0;height:0;padding:0;border:0;overflow:hidden">Tiny</button><p style="font-size:0">Nothing</p>
    <div class=scroller><p>One</p><p>Two</p></div><div class=scroller><button>One</button><p>Two</p></div><div class=scroller aria-label=Log role=log><p>a<p>b</div>
    <div onclick="0">Click</div><span style="cursor:pointer">Point <b>here</b></span><a onclick="0">Anchor</a><a name=x>Target</a>
    <div onclick="0"><p>One</p><p>Two</p></div><li onclick="0">Item</li><div style="cursor:pointer"><h3>Title</h3><p>Body</p></div>
    <div draggable=true>Drag</div><span aria-label=Name>Span</span><p aria-label=Name>Para</p><div aria-describedby=x>Described</div>
    <div tabindex=0><h3>Title</h3><button>In</button></div><div tabindex=0 aria-activedescendant=@><i id=@>x</i></div><div tabindex=x>Not</div>
    <div contenteditable>One<p>Two <b>bold</b> <a href=#>link</a></p><span contenteditable=false>chip <i contenteditable>in</i></span></div>
    <h2 contenteditable>Heading</h2><p contenteditable=plaintext-only title=Tip>Plain</p><div contenteditable role=combobox>Query</div>
    <div contenteditable aria-readonly=true>Locked</div><table><tr><td contenteditable>Cell</table>
    <select><optgroup label=G><option>A<option disabled>B</optgroup><optgroup label=H disabled><option label=Short>Long</optgroup><hr><option hidden>C</select>
    <select multiple><option selected>A<option selected>B<option>C</select><select size=3 disabled><option>A</select><select multiple size=1><option selected>A</select>
    <select required><option value="">Choose<option>A</select><select disabled><option aria-label=Name>A</select><select role=menu><option>A</select>
    <select style="appearance:base-select"><button><selectedcontent></selectedcontent></button><option><b>Rich</b> one<option>Two</select>
    <fieldset disabled><legend><button>Free</button></legend><input><a href=#>Link</a><div role=button>Div</div></fieldset>
    <div aria-disabled=true><button aria-disabled=false>Own</button><a href=#>Link</a></div><button disabled aria-disabled=false><span tabindex=0>Off</span></button>
    <input type=email value=x><input pattern=a value=b><input type=number min=5 value=1><textarea required></textarea><input type=email value=x aria-invalid=false>
    <input aria-invalid=true aria-errormessage=@><p id=@>Wrong</p><input aria-invalid=spelling aria-describedby=@><input type=email value=x aria-describedby=@>
    <form novalidate><input type=email value=x></form><input id=@><script>@.setCustomValidity('No')</script>
    <input type=checkbox id=@><script>@.indeterminate = true</script><input type=checkbox role=switch checked><input type=checkbox aria-checked=true>
    <input type=radio id=@><input type=checkbox role=button checked><input type=checkbox role=menuitemcheckbox checked><input type=radio role=tab checked>
    <input role=combobox aria-expanded=true readonly aria-haspopup=listbox><input role=spinbutton aria-valuenow=3 value=three><input role=button value=Typed>
    <button role=combobox aria-expanded=false>Chosen</button><div role=combobox aria-label=Wrap><input value=Inner></div><div role=combobox><span aria-hidden=true>x</span><img ${PICTURE} alt=Pic>Text</div>
    <div role=combobox tabindex=0 aria-controls=@></div><div role=listbox id=@><div role=option aria-selected=true>Chosen</div></div>
    <div role=textbox>One<p>Two</p></div><div role=searchbox><input value=Inner></div>
    <progress value=.3></progress><progress value=30 max=50 aria-valuetext=Most></progress><meter value=5 max=10></meter><output>7</output>
    <div role=slider aria-valuenow=200 aria-valuemax=100></div><div role=slider aria-valuemin=10 aria-valuemax=20></div><div role=progressbar aria-valuenow=150></div>
    <div role=slider aria-valuenow=1 aria-valuetext=Low></div><div role=spinbutton aria-valuetext=Empty>--</div><div role=spinbutton aria-valuenow=-4 aria-valuemin=1></div>
    <button role=none>Kept</button><button role=none disabled>Dropped</button><h2 role=none aria-describedby=x>Kept</h2><h2 role=none title=Tip>Dropped</h2>
    <div role="unknown button">Second</div><div role="BUTTON link">First</div><nav role=region>Fallback</nav><a role=button>Anchor</a>
    <a href=# aria-current=page>Here</a><li aria-current=true><a href=#>Step</a></li><a href=# aria-disabled=true>Off</a>
    <canvas aria-label=Chart><button>Fallback</button>text</canvas><video></video><embed><hr aria-label=Rule>
    <div><template shadowrootmode=open><button><slot></slot> <slot name=none>fallback</slot></button></template><b>Slotted</b><i slot=lost>Lost</i></div>
    <div role=button>a<span><template shadowrootmode=closed>b<slot></slot>d</template>c</span>e</div>
    <div><template shadowrootmode=open><label for=in><slot></slot></label><input id=in><input aria-labelledby=s><slot id=s name=s></slot></template>Outer<i slot=s>Named</i></div>
    <div id=@><template shadowrootmode=open><input></template></div><i id=@a>Assigned</i><script>@.shadowRoot.firstChild.ariaLabelledByElements = [@a]</script>
    <div><template shadowrootmode=open><ul><slot></slot></ul></template><li>Slotted</li></div>
    <div><template shadowrootmode=open><button aria-labelledby=u>x</button><slot name=a></slot></template></div>
    <x-switch>Own</x-switch><label>Outer <x-switch></x-switch></label><x-switch role=button>Markup</x-switch><x-slider></x-slider>
  `),
  'a modal dialog': lines(`
    <button>Behind</button><h2 id=@a>Outside</h2><div inert><dialog id=@ aria-labelledby=@a><button>Close</button><p inert>No</p></dialog></div><script>@.showModal()</script>
  `),
  'an ARIA modal dialog': lines(`
    <button>Behind</button><div role=dialog aria-modal=true aria-label=Ask><button id=@>Close</button></div><script>@.focus()</script>
  `),
  'focus in a hidden part': lines(`
    <div aria-hidden=true>Text <button id=@>Focused</button><button>Other</button></div><script>@.focus()</script>
  `),
  'an active descendant': lines(`
    <div role=listbox tabindex=0 id=@ aria-activedescendant=@a><div role=option id=@a>A</div><div role=option>B</div></div><script>@.focus()</script>
  `),
  'a focused tab': lines(`
    <div role=tablist><button role=tab id=@>A</button><button role=tab>B</button></div><script>@.focus()</script>
  `),
  'focus in a tab panel': lines(`
    <div role=tablist><button role=tab aria-controls=@a>A</button></div><div role=tabpanel id=@a><input id=@></div><script>@.focus()</script>
  `),
};

const CUSTOM_ELEMENTS = `<script>
  const define = (name, aria) => customElements.define(name, class extends HTMLElement {
    static formAssociated = true;
    internals = Object.assign(this.attachInternals(), aria);
  });
  define('x-switch', { role: 'switch', ariaChecked: 'true' });
  define('x-slider', { role: 'slider', ariaLabel: 'Volume', ariaValueNow: '4', ariaDisabled: 'true' });
</script>`;

/** Each case follows a heading with its number. */
export const pageOf = (cases: string[]) =>
  STYLE +
  CUSTOM_ELEMENTS +
  cases.map((markup, at) => `<h5>${SECTION}${at}</h5><div>${markup.replaceAll('@', `id${at}`)}</div>`).join('');

/** Where the browser puts words of its own into a name, or drops a role, and the driver does not. */
const DEPARTURES = [
  /a<details/, // "Details", for a missing summary.
  /a<input type=(date|datetime-local|file|month|time|week) /, // The parts that it draws inside the control.
  /a<span role=(meter|spinbutton)\b/, // A 0, for a missing value.
  /a<span role=(option|treeitem|combobox)>|a<span role=(option|treeitem) title/, // Outside its list, or with no field.
];

export const CORPUS = Object.entries(CASES).map(([name, cases]): [string, string[]] => [
  name,
  cases.filter((markup) => !DEPARTURES.some((departure) => departure.test(markup))),
]);
