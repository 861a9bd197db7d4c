import { declaredFind, matchElements, parseDriverSnapshot } from '@computer-exec/program-api';
import fc from 'fast-check';
import { describe, expect, inject, test } from 'vitest';
import { browser, signal, useBrowser } from './fixture.ts';

/** Enough plain rows between the parts of the page that a search near one of them does not cover the others. */
const rows = (from) =>
  `<table>${Array.from({ length: 45 }, (_, at) => `<tr><td>Part ${from + at}<td><button>Order</button>`).join('')}</table>`;

const FRAME = `<h2>Framed</h2><ul><li>Third <button>Edit</button></ul><label>Name <input value=Inner></label>
  <p>Total: <b>$15</b> due</p>`;

/** Every way to a name, a role or a context that we know of. */
const pageWith = (frame) => `<style>
    .gone { display: none } .unseen { visibility: hidden } .skipped { content-visibility: hidden }
    .inert { interactivity: inert } .alt::before { content: "*" / "Said" } .pointer { cursor: pointer }
    .starred::before { content: "Star" } .noted::after { content: " (new)" } .loud { text-transform: uppercase }
    .glyph::before { content: "\\f013" } .ligature { font-family: "Material Icons" } .swatch { background: teal; padding: 6px }
    .scroller { overflow: auto; height: 4px } .block { display: block }
  </style>
  <section class=stage>
    <h2 id=a>Title <b>bold</b></h2>
    <button aria-labelledby="a b">Borrowed</button> <a href="#x"><span><i id=b>Link</i> text</span></a>
    <label for=c>Name:</label> <input id=c> <label>Wrapped * <input type=checkbox></label>
    <label class=gone for=d>Hidden</label> <textarea id=d placeholder=Notes></textarea>
    <fieldset><legend>Group</legend><select><option>One<option>Two</select> <button><img alt=Icon> Go…</button></fieldset>
    <ul><li>First <button>Edit</button> <i class=fa-trash onclick=0>&nbsp;</i><li>Second <button>Edit</button><input type=checkbox></ul>
    <div role=listbox><div role=option>Red</div><div role=option>Green</div></div>
    <div tabindex=0><div><span>Card</span></div></div> <div contenteditable>Editor <p>line</p></div>
    <p><a href=#u>ada</a> attached <a href=#f>crash.txt</a>, and <b>un</b>did it</p>
  </section>
  ${rows(0)}
  <section class=stage aria-label=Outer><ul><li>Holder <iframe title=Inset src=${frame}></iframe></ul></section>
  ${rows(45)}
  <section class=stage>
    <details><summary>More</summary><p>Inside <a href="#y">it</a></p></details>
    <dialog><button>Close</button></dialog> <div popover id=pop><button>Popped</button></div> <button popovertarget=pop>Pop</button>
    <label><input type=checkbox hidden> <span>Paired</span></label> <label><b>Load</b> <meter value=.5></meter></label>
    <input required> <input type=radio name=r><input type=submit> <input type=range> <input type=file> <input type=password title=Key>
    <div role=tablist><div role=tab tabindex=0 aria-controls=b>A</div><div role=tab tabindex=-1>B</div></div>
    <table><caption>Small</caption><tr><td>x<td><input value=1></tr></table> <div role=slider aria-label=Level></div>
    <a href="#z"><my-part>Custom</my-part></a> <div id=host><b>Slotted</b></div> <div role=combobox tabindex=0>Chosen <b>one</b></div>
    <svg class=gone><symbol id=bin><title>Trash</title></symbol></svg> <button><svg width=9 height=9><use href=#bin /></svg></button>
    <svg width=80 height=20><circle r=9 fill=red onclick=0 /><text x=20 y=15>Peak</text></svg> <h3><q>Quoted</q> words</h3>
    <div role=alert>Saved <b>3</b> files<p>Well done</p></div> <button class=starred></button> <button>Café – “menu”</button>
    <button>&#xf013; Setup</button> <a href=#g><i class=ligature>home</i> Start <i class=ligature>star</i> page</a> <button class=glyph></button>
    <span class=swatch onclick=0></span> <i onclick=0 data-icon=pen>&#xf040;</i> <div onclick=0>Ada <button>x</button></div>
  </section>
  <script>
    customElements.define('my-part', class extends HTMLElement {});
    const shadow = host.attachShadow({ mode: 'closed' });
    shadow.innerHTML = '<button><span>Shadow</span> <slot></slot></button>';
    const pick = (at) => {
      const roots = [shadow, document.querySelector('iframe')?.contentDocument?.body ?? shadow];
      const all = [...document.querySelectorAll('.stage *:not(iframe, :has(iframe))'), ...roots.flatMap((root) => [...root.querySelectorAll('*')])];
      return all[at % all.length];
    };
  </script>`;

const ATTRIBUTES = [
  ...['hidden=', 'inert=', 'disabled=', 'open=', 'contenteditable=', 'tabindex=0', 'onclick=0', 'aria-current=page'],
  ...['aria-hidden=true', 'aria-disabled=true', 'aria-label=Given', 'aria-labelledby=b', 'aria-owns=b', 'title=Tip'],
  ...['role=button', 'role=none', 'role=row', 'role=list', 'role=link', 'role=heading', 'role=textbox', 'role=cell'],
  ...['id=a', 'id=b', 'id=c', 'for=d', 'aria-selected=true'],
].map((pair) => pair.split('='));
const CLASSES = [
  'gone',
  'unseen',
  'skipped',
  'starred',
  'noted',
  'loud',
  'scroller',
  'inert',
  'alt',
  'pointer',
  'block',
  'glyph',
  'ligature',
];
const MARKUP = [
  '<button>Edit</button>',
  '<button></button>',
  '<label for=c>Other</label>',
  '<li id=b>Item</li>',
  'words',
];

const number = fc.noBias(fc.nat(9999));
const node = number.map((at) => `pick(${at})`);
const word = fc.constantFrom('"Alpha"', '"Edit"', '"Order"', '"*"', '""');
const step = (parts, write) => fc.tuple(...parts).map((values) => write(...values));
const change = fc.oneof(
  step([node, word], (at, text) => `${at}.firstChild.textContent = ${text}`),
  step([node, word], (at, text) => `${at}.value = ${text}`),
  {
    weight: 3,
    arbitrary: step(
      [node, fc.constantFrom(...ATTRIBUTES)],
      (at, [name, value]) => `${at}.setAttribute('${name}', '${value}')`,
    ),
  },
  {
    weight: 2,
    arbitrary: step([node, fc.constantFrom(...CLASSES)], (at, name) => `${at}.classList.toggle('${name}')`),
  },
  step([node, fc.constantFrom(...MARKUP)], (at, markup) => `${at}.insertAdjacentHTML('beforeend', '${markup}')`),
  step([node, node], (at, other) => `${other}.append(${at})`),
  step(
    [node, fc.constantFrom('remove()', 'focus()', 'checked ^= true', 'togglePopover()')],
    (at, what) => `${at}.${what}`,
  ),
);

/** A query is drawn as choices among the page's elements, so that most queries match something. */
const FIELDS = ['role', 'label', 'loose', 'text', 'phrase', 'value', 'focused', 'checked', 'selected', 'enabled'];
const { recipe } = fc.letrec((tie) => {
  const inner = (arbitrary) =>
    fc.oneof({ maxDepth: 2, depthIdentifier: 'query' }, { weight: 4, arbitrary: fc.constant(undefined) }, arbitrary);
  return {
    recipe: fc.record({
      at: number,
      cut: fc.tuple(number, number),
      fields: fc.uniqueArray(fc.constantFrom('role', 'role', 'label', 'text', ...FIELDS), {
        minLength: 1,
        maxLength: 2,
      }),
      nth: fc.constantFrom(undefined, undefined, undefined, 0, 1),
      within: inner(tie('recipe')),
      has: inner(tie('recipe')),
      anyOf: inner(fc.tuple(tie('recipe'), tie('recipe'))),
    }),
  };
});

function queryFrom(recipe, all, among) {
  const element = among[recipe.at % among.length] ?? all[0];
  const parentOf = ({ parent }) => all.find(({ ref }) => ref === parent);
  const above = (inner) => (parentOf(inner) ? [parentOf(inner), ...above(parentOf(inner))] : []);
  const at = all.indexOf(element);
  const below = all.slice(at + 1, at + 30).filter((other) => above(other).includes(element));
  const [from, length] = recipe.cut;
  const part = (text = '') =>
    (from % 3 ? text.slice(from % (text.length || 1)).slice(0, 2 + (length % 20)) : text).trim() || 'e';
  const { value, context } = element;
  const label = (length % 2 && element.rawLabel) || element.label || 'Edit';
  const texts = [element.label, element.rawLabel, value, context, below[0]?.label].filter(Boolean);
  const ways = {
    label: { label },
    loose: { label: from % 2 ? `${label}:` : label.replace(/[:*… ]+$/, '') || label },
    text: { text: part(texts[length % texts.length]) },
    phrase: {
      text: part(
        all
          .slice(at, at + 4)
          .flatMap((other) => other.label ?? [])
          .join(' '),
      ),
    },
  };
  const query = {
    ...Object.assign(
      {},
      ...recipe.fields.map((name) => ways[name] ?? { [name]: element[name] ?? (name === 'value' ? '' : false) }),
    ),
    nth: recipe.nth,
    within: recipe.within && queryFrom(recipe.within, all, above(element)),
    has: recipe.has && queryFrom(recipe.has, all, below),
    anyOf: recipe.anyOf?.map((option, at) => queryFrom(option, all, at ? among : [element])),
  };
  return JSON.parse(JSON.stringify(query));
}

const wordsOf = ({ role, label, value, context }) => [role, label, value, context].join();

describe.skipIf(!browser)('a reading of what a query needs', () => {
  const shared = useBrowser();

  test.for([
    ['<p><b>*</b> due</p>', { text: '* due' }],
    [`<button aria-owns=far>More</button>${rows(0)}<i id=far>Link</i>`, { role: 'button', text: 'ore Lin' }],
    ['<style>button::before { content: "Star" }</style><button>Edit</button>', { label: 'StarEdit' }],
    ['<style>a { &::after { content: attr(id) } }</style><a href=# id=new>Mail </a>', { text: 'mail new' }],
    ['<div role=slider aria-label=Level></div>', { text: '50' }],
  ])('finds words that are in no one text of the page: %#', async ([page, query]) => {
    const { driver, observe } = await shared.open(page);
    const expected = matchElements((await observe()).elements, query);
    expect(expected).not.toEqual([]);
    expect(matchElements(parseDriverSnapshot(await declaredFind(driver)(query, signal)).elements, query)).toEqual(
      expected,
    );
  });

  test('has the container "Tags:" for a query within "Tags", though a heading has that very label', async () => {
    const { driver } = await shared.open(
      `<h2>Tags</h2>${rows(0)}<fieldset><legend>Tags:</legend><button>Order</button></fieldset>`,
    );
    const query = { role: 'button', label: 'Order', within: { label: 'Tags' } };
    const { elements } = parseDriverSnapshot(await declaredFind(driver)(query, signal));
    const group = elements.find(({ role }) => role === 'group');
    expect(matchElements(elements, query)).toMatchObject([{ label: 'Order', parent: group.ref }]);
  });

  test('matches the same elements as a whole one, whatever the page and the query', async () => {
    const url = shared.site.add(pageWith(shared.site.add(FRAME)));
    const outcomes = { matched: 0, partial: 0, all: 0 };
    const changes = fc.array(change, { minLength: 1, maxLength: 80, size: 'max' });
    const recipes = fc.array(recipe, { minLength: 1, maxLength: 60, size: 'max' });
    const property = fc.asyncProperty(changes, recipes, async (sources, drawn) => {
      const { driver, observe, evaluate, closeTab } = await shared.open(url);
      const before = new Set((await observe()).elements.map(wordsOf));
      await evaluate(`${sources.map((source) => `try { ${source} } catch {}`).join('\n')} 0`);
      const { elements } = await observe();
      // Most elements are in the plain rows, and few queries should be.
      const plain = new Set(
        elements
          .filter(({ label }) => /^(Order|Part \d*[1-9])$/.test(label))
          .flatMap(({ ref, parent }) => [ref, parent]),
      );
      const notable = elements.filter(({ ref }) => !plain.has(ref));
      const changed = notable.filter((element) => !before.has(wordsOf(element)));
      for (const query of drawn.map((each, at) => queryFrom(each, elements, at % 3 ? changed : notable))) {
        const part = parseDriverSnapshot(await declaredFind(driver)(query, signal)).elements;
        const expected = matchElements(elements, query);
        expect(matchElements(part, query), JSON.stringify(query)).toEqual(expected);
        outcomes.all++;
        if (expected.length > 0) outcomes.matched++;
        if (part.length < elements.length / 2) outcomes.partial++;
      }
      await closeTab();
    });
    await fc.assert(property, { numRuns: 5, ...inject('fuzz') });
    expect(outcomes.matched).toBeGreaterThan(outcomes.all / 5);
    expect(outcomes.partial).toBeGreaterThan(outcomes.all / 5);
  });
});
