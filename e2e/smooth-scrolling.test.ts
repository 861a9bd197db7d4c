import { describe, expect, test } from 'vitest';
import { executablePath, useBrowser } from './browser.ts';

const SMOOTH = '<style>* { scroll-behavior: smooth }</style>';
const LONG = '<div style="height: 3000px"></div><button id="last">Last</button>';
const inBox = (html) => `<div id="box" style="height: 300px; overflow: auto">${html}</div>`;
const button = (code) => `<button onclick="${code}">Go</button>`;
const PRESS = { kind: 'press', target: { label: 'Go' } };
const END = { kind: 'press_key', key: 'End', target: { label: 'Go' } };

describe.skipIf(!executablePath)("a person's browser scrolls smoothly", () => {
  const browser = useBrowser();

  test.each([
    ['a key', END, button('') + LONG],
    [
      'a key, on a page with a `navigation` of its own',
      END,
      `<script>var navigation = []</script>${button('')}${LONG}`,
    ],
    ['a key in a box', END, inBox(button('') + LONG)],
    ['a link to a part of the page', PRESS, `${SMOOTH}<a href="#last">Go</a>${LONG}`],
    ['a script that asks for it', PRESS, button("last.scrollIntoView({ behavior: 'smooth' })") + LONG],
    ['a script under a style', PRESS, SMOOTH + button('window.scrollTo(0, 9000)') + LONG],
    ['a timer, in a box', PRESS, SMOOTH + button('setTimeout(() => box.scrollBy(0, 9000), 100)') + inBox(LONG)],
  ])('and the next observation shows where it ends, after %s', async (_, action, html) => {
    const { runner, page } = await browser.grant(html);
    const { observation } = await runner.act(action, undefined, { show: 'window' });
    const last = observation.elements.find(({ label }) => label === 'Last');
    expect([last.offscreen, observation.busy]).toEqual([undefined, undefined]);
    const atRest = await page.evaluate(async () => {
      await new Promise((resolve) => setTimeout(resolve, 300));
      return document.getElementById('last').getBoundingClientRect().y;
    });
    expect(last.bounds.y).toBeCloseTo(atRest, -0.5);
  });

  test('and what scrolls by itself does not keep the page busy', async () => {
    const ticker = `<script>setInterval(() => box.scrollBy({ top: 5, behavior: 'smooth' }), 30)</script>`;
    const { runner } = await browser.grant(button('') + inBox(LONG) + ticker);
    for (const action of [PRESS, END])
      expect((await runner.act({ ...action, settleMs: 20_000 })).observation.busy).toBeUndefined();
  });
});
