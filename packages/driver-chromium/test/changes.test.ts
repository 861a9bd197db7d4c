import { describe, expect, test, vi } from 'vitest';
import WebSocket from 'ws';
import { browser, signal, useBrowser } from './fixture.ts';

/** Enough of them that reading a few nodes is the quicker way. */
const ROWS = `<table>${'<tr><td>Part</td><td><a href="#">Order</a></td></tr>'.repeat(80)}</table>`;
const CARD = `'<input autocomplete=cc-number value=493817>'`;
const READINGS = [
  ['an observation', {}],
  ['a lookup', { forTarget: true }],
];

const labels = ({ elements }, role) => elements.filter((element) => element.role === role).map(({ label }) => label);

/** Reads the page, which runs `source` after its DOM has been read and before its accessibility tree is. */
async function readAcross({ driver, evaluate }, source, hints = {}) {
  const { send } = WebSocket.prototype;
  let changed: Promise<unknown> | undefined;
  const sent = vi.spyOn(WebSocket.prototype, 'send').mockImplementation(async function (message, ...rest) {
    if (message.includes('AXTree')) {
      changed ??= evaluate(`${source}; 0`);
      await changed;
    }
    send.call(this, message, ...rest);
  });
  return driver.observe(signal, hints).finally(() => sent.mockRestore());
}

describe.skipIf(!browser)('a page that has been read before', () => {
  const { open } = useBrowser();

  describe.each(READINGS)('%s', (_name, hints) => {
    test('does not read the whole tree of a page that is as it was', async () => {
      const { driver } = await open(`<button>Save</button>${ROWS}`);
      await driver.observe(signal);
      const sent = vi.spyOn(WebSocket.prototype, 'send');
      const again = await driver.observe(signal, hints);
      const commands = sent.mock.calls.join();
      sent.mockRestore();
      expect(labels(again, 'button')).toEqual(['Save']);
      expect(commands).not.toContain('getFullAXTree');
    });

    test.each([
      [`save.ariaLabel = 'Saving'`, 'save.ariaLabel = null'],
      ['menu.hidePopover()', 'menu.showPopover()'],
      [`running = save.animate({ visibility: ['hidden', 'hidden'] }, 1e6)`, 'running.cancel()'],
    ])('forgets what only the last tree saw: %s', async (change, undo) => {
      const page = await open(`<div popover=manual id=menu><button id=save>Save</button></div>${ROWS}
        <script>menu.showPopover()</script>`);
      expect(labels(await readAcross(page, change), 'button')).not.toContain('Save');
      await page.evaluate(undo);
      expect(labels(await page.driver.observe(signal, hints), 'button')).toEqual(['Save']);
    });

    test.each([
      ['the document', 'slot'],
      ['an open shadow tree', `slot.attachShadow({ mode: 'open' })`],
      ['a closed shadow tree', `slot.attachShadow({ mode: 'closed' })`],
    ])('keeps out of a name a secret field that enters %s meanwhile', async (_where, root) => {
      const page = await open(`<div role=button><span id=word>Card</span> <span id=slot></span></div>${ROWS}
        <script>const root = ${root}; root.innerHTML = '<i>no.</i>'</script>`);
      await page.driver.observe(signal);
      await page.evaluate(`word.textContent = 'Visa'`);
      const during = await readAcross(page, `root.innerHTML = ${CARD}`, hints);
      await page.evaluate(`root.innerHTML = '<i>no.</i>'`);
      const after = await page.driver.observe(signal, hints);
      expect(JSON.stringify([during, after])).not.toContain('493817');
      expect(labels(after, 'button')).toEqual(['Visa no.']);
    });

    test('keeps no name that held the value of a secure field which has gone', async () => {
      const { driver, evaluate } = await open(`<div role=button>Use <span aria-owns=owned></span></div>
        <div id=owned><input autocomplete=one-time-code value=493817></div>${ROWS}`);
      await driver.observe(signal);
      await evaluate('owned.replaceChildren()');
      expect(labels(await driver.observe(signal, hints), 'button')).toEqual(['Use']);
    });

    test.each([
      ['checkbox', '<input type=hidden><input type=checkbox>'],
      ['progressbar', '<progress></progress>'],
    ])('follows the label around a %s', async (role, control) => {
      const { driver, evaluate } = await open(`<label>${control}<span id=word>Bob</span></label>${ROWS}`);
      await driver.observe(signal);
      await evaluate(`word.textContent = 'Alice'`);
      expect(labels(await driver.observe(signal, hints), role)).toEqual(['Alice']);
    });
  });

  test.each(['type=number', 'type=search', 'role=combobox', 'type=number disabled'])(
    'a secret field that enters a label during a reading stays out of the name: %s',
    async (kind) => {
      const page = await open('<label><input type=checkbox> Use <span id=slot></span></label>');
      const seen = await readAcross(page, `slot.innerHTML = '<input ${kind} autocomplete=cc-csc value=493817>'`);
      expect(labels(seen, 'checkbox')).toEqual(['Use']);
    },
  );

  test("a form's controls may be named after its properties", async () => {
    const { driver } = await open(`<form>${'<input type=radio name=shadowRoot aria-label=R>'.repeat(2)}</form>`);
    expect(labels(await driver.observe(signal), 'radio')).toEqual(['R', 'R']);
  });

  test('an observation follows a change to a distant node, even after a lookup', async () => {
    const { driver, evaluate } = await open(`<svg><symbol id=icon><title id=word>Play</title></symbol></svg>
      <button><svg><use href="#icon"/></svg></button>${ROWS}`);
    expect(labels(await driver.observe(signal), 'button')).toEqual(['Play']);
    await evaluate(`word.textContent = 'Pause'`);
    await driver.observe(signal, { forTarget: true });
    expect(labels(await driver.observe(signal), 'button')).toEqual(['Pause']);
  });
});
