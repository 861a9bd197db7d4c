import fc from 'fast-check';
import { describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { Registry } from '../src/observe/registry.ts';
import { browser, signal, useBrowser } from './fixture.ts';

const ROWS = Array.from({ length: 80 }, (_, at) => `<tr><td>Part ${at}</td><td><button>Order</button></td></tr>`);

/** Every way to a name or a role that we know of, with enough plain rows that reading a few nodes is the quicker way. */
const PAGE = `<style>
    .gone { display: none } .unseen { visibility: hidden } .skipped { content-visibility: hidden }
    .inert { interactivity: inert } .editable { -webkit-user-modify: read-write } .alt::before { content: "Star" / "Said" }
    .starred::before { content: "Star" } .loud { text-transform: uppercase } .scroller { overflow: auto; height: 4px }
    #switch:checked ~ section a { display: none }
  </style>
  <input type=checkbox id=switch>
  <section id=stage>
    <h2 id=a>Title <b>bold</b></h2>
    <button aria-labelledby="a b">Borrowed</button> <a href="#x"><span><i id=b>Link</i> text</span></a>
    <label for=c>Name</label> <input id=c> <label>Wrapped <input type=checkbox></label>
    <label class=gone for=d>Hidden</label> <textarea id=d></textarea>
    <fieldset><legend>Group</legend><select><option>One<option>Two</select> <button><img alt=Icon> Go</button></fieldset>
    <ul><li>First <button>Edit</button><li>Second <button>Edit</button></ul>
    <div role=listbox><div role=option>Red</div><div role=option>Green</div></div>
    <div tabindex=0><div><span>Card</span></div></div> <div contenteditable>Editor <p>line</p></div>
    <details><summary>More</summary><p>Inside <a href="#y">it</a></p></details>
    <dialog><button>Close</button></dialog> <div popover id=pop><button>Popped</button></div> <button popovertarget=pop>Pop</button>
    <label><input type=hidden><input type=checkbox> <span>Paired</span></label> <label><b>Load</b> <meter></meter></label>
    <input required> <input type=radio name=r><input type=radio name=r> <input type=range> <progress></progress>
    <div role=tablist><div role=tab tabindex=0 aria-controls=b>A</div><div role=tab tabindex=-1>B</div></div>
    <table><caption>Small</caption><tr><td>x<td><input value=1></tr></table>
    <a href="#z"><my-part>Custom</my-part></a> <div id=host><b>Slotted</b></div>
  </section>
  <table>${ROWS.join('')}</table>
  <script>
    customElements.define('my-part', class extends HTMLElement { internals = this.attachInternals() });
    const shadow = host.attachShadow({ mode: 'open' });
    shadow.innerHTML = '<button><span>Shadow</span> <slot></slot></button>';
    const stage = document.querySelector('#stage');
    const pick = (at) => {
      const all = [stage, ...stage.querySelectorAll('*'), ...shadow.querySelectorAll('*')];
      return all[at % all.length];
    };
    const $ = (selector) => document.querySelector(selector) ?? {};
  </script>`;

const node = fc.nat(999).map((at) => `pick(${at})`);
const word = fc.constantFrom('"Alpha"', '"Edit"', '""');
const ATTRIBUTES = [
  ...['hidden=', 'inert=', 'disabled=', 'readonly=', 'open=', 'contenteditable=', 'tabindex=0', 'type=password'],
  ...['aria-hidden=true', 'aria-disabled=true', 'aria-label=Given', 'aria-labelledby=b', 'aria-owns=b', 'title=Tip'],
  ...['aria-invalid=true', 'aria-errormessage=a', 'aria-activedescendant=b', 'aria-expanded=true', 'aria-modal=true'],
  ...['role=button', 'role=none', 'role=row', 'role=list', 'id=a', 'id=b', 'id=c', 'for=d'],
].map((pair) => pair.split('='));
const MARKUP = ['<button>New</button>', '<label for=c>Other</label>', '<th>Head</th>', '<li id=b>Item</li>', 'words'];

const step = (parts, write) => fc.tuple(...parts).map((values) => write(...values));
const change = fc.oneof(
  step([node, word], (at, text) => `if (${at}.firstChild) ${at}.firstChild.textContent = ${text}`),
  step([node, word], (at, text) => `${at}.value = ${text}`),
  step([node, fc.constantFrom(...ATTRIBUTES)], (at, [name, value]) => {
    return `${at}.hasAttribute('${name}') ? ${at}.removeAttribute('${name}') : ${at}.setAttribute('${name}', '${value}')`;
  }),
  step(
    [node, fc.constantFrom('gone', 'unseen', 'skipped', 'starred', 'loud', 'scroller', 'inert', 'editable', 'alt')],
    (at, name) => {
      return `${at}.classList.toggle('${name}')`;
    },
  ),
  step([node, fc.constantFrom(...MARKUP)], (at, markup) => `${at}.insertAdjacentHTML('beforeend', '${markup}')`),
  step([node], (at) => `if (${at} !== stage) ${at}.remove()`),
  step([node, node], (at, other) => `if (!${at}.contains(${other}) && ${other} !== stage) ${other}.after(${at})`),
  step([node], (at) => `${at}.onclick = ${at}.onclick ? null : () => {}`),
  step(
    [node, fc.constantFrom('focus?.()', 'blur?.()', 'indeterminate ^= true', 'checked ^= true')],
    (at, what) => `${at}.${what}`,
  ),
  step(
    [fc.nat(99)],
    (at) => `[...stage.querySelectorAll('a, button, input, [tabindex]'), shadow.firstChild].at(${at} % 24 - 1).focus()`,
  ),
  step([node, word], (at, text) => `if (${at}.matches(':not(button)')) ${at}.setCustomValidity(${text})`),
  step([word], (text) => `Object($('my-part').internals).ariaLabel = ${text}`),
  fc.constantFrom(
    `Object($('my-part').internals).role = 'checkbox'`,
    `Object($('my-part').internals).ariaChecked = 'true'`,
    `$('#switch').checked ^= true`,
    `$('select').selectedIndex ^= 1`,
    `$('dialog').open ? $('dialog').close() : $('dialog').showModal?.()`,
    `$('[popover]').togglePopover?.()`,
  ),
);

const lines = ({ elements }) => elements.map((element) => JSON.stringify(element));
const withoutStates = ({ elements }) =>
  lines({ elements: elements.map(({ focused, checked, selected, expanded, invalid, ...rest }) => rest) });

/** As if the driver had never read the page. */
async function readWhole(driver) {
  const forgetful = vi.spyOn(Registry.prototype, 'lastReading').mockReturnValue(undefined);
  return driver.observe(signal).finally(() => forgetful.mockRestore());
}

describe.skipIf(!browser)('a reading of what has changed', () => {
  const { open } = useBrowser();

  test('equals a whole one, whatever the page has done', async () => {
    const sent = vi.spyOn(WebSocket.prototype, 'send');
    onTestFinished(() => sent.mockRestore());
    const wereWhole = [];
    const changes = fc.array(fc.tuple(change, fc.boolean()), { minLength: 1, maxLength: 12, size: 'max' });
    const property = fc.asyncProperty(changes, async (steps) => {
      const { driver, evaluate, closeTab } = await open(PAGE);
      await driver.observe(signal);
      for (const [source, forTarget] of steps) {
        await evaluate(`try { ${source} } catch {} 0`);
        sent.mockClear();
        const partial = await driver.observe(signal, { forTarget });
        if (forTarget) wereWhole.push(sent.mock.calls.some(([message]) => message.includes('getFullAXTree')));
        const whole = await readWhole(driver);
        const compared = forTarget ? withoutStates : lines;
        expect(compared(partial), source).toEqual(compared(whole));
      }
      await closeTab();
    });
    await fc.assert(property, { numRuns: 6, ...inject('fuzz') });
    expect(wereWhole.filter(Boolean).length).toBeLessThan(wereWhole.length / 2);
  });
});
