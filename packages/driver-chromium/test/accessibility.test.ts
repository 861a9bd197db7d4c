import { readdir, readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { differencesOn } from './browser-tree.ts';
import { browser, useBrowser } from './fixture.ts';
import { CORPUS, pageOf } from './pages/corpus.ts';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** A page that does any of this may be another by the time of the second reading, or has a tree for each frame. */
const RESTLESS =
  /alert\(|confirm\(|while ?\(|for \(;;|location|setInterval|setTimeout|requestAnim|fetch\(|http-equiv|<i?frame/;

/** The markup that the other tests in this folder write out, without the parts that they fill in. */
async function pagesOfOtherTests() {
  const names = (await readdir(here('.'))).filter((name) => /(?<!accessibility|property|naming)\.test\.ts$/.test(name));
  const sources = await Promise.all(names.map((name) => readFile(here(name), 'utf8')));
  const literals = sources.flatMap((source) => [...source.matchAll(/`(\s*<[a-z][^`]*)`|'(<[a-z][^'\n]*)'/g)]);
  const pages = literals.map(([, long, short]) => (long ?? short).replace(/\$\{[^}]*\}/g, ''));
  return [...new Set(pages)].filter((page) => !RESTLESS.test(page));
}

async function pageWith(entry, site) {
  const { outputFiles } = await build({
    entryPoints: [here(`pages/${entry}`)],
    bundle: true,
    jsx: 'automatic',
    define: { 'process.env.NODE_ENV': '"production"' },
    outdir: 'unwritten',
    write: false,
    logLevel: 'error',
  });
  const tags = outputFiles.map(({ path, text }) => {
    if (path.endsWith('.css')) return `<style>${text}</style>`;
    return `<script charset=utf-8 src=${site.add((_request, response) => response.end(text))}></script>`;
  });
  return site.add(`<main></main>${tags.reverse().join('')}`);
}

describe.skipIf(!browser)("an observation agrees with the browser's accessibility tree", () => {
  const shared = useBrowser();

  async function visit({ session, evaluate }, url) {
    await evaluate('window.isOld = true');
    await session.send('Page.navigate', { url });
    await expect.poll(() => evaluate('!window.isOld && document.readyState'), { interval: 2 }).toBe('complete');
  }

  test.for(CORPUS)('on %s', async ([, cases]) => {
    const differences = await differencesOn(await shared.open(pageOf(cases)));
    expect(Object.entries(differences).map(([at, lines]) => [cases[at], ...lines].join(' | '))).toEqual([]);
  });

  test('on the pages of the other tests', { timeout: 300_000 }, async () => {
    const pages = await pagesOfOtherTests();
    expect(pages.length).toBeGreaterThan(100);
    const tab = await shared.open('<p>Start</p>');
    const differences = [];
    for (const page of pages) {
      await visit(tab, shared.site.add(page));
      for (const lines of Object.values(await differencesOn(tab))) differences.push([page, ...lines].join(' | '));
    }
    expect(differences).toEqual([]);
  });

  test('on TodoMVC', async () => {
    const tab = await shared.open(`${shared.site.origin}/examples/vanillajs/index.html`);
    await tab.act({ role: 'textbox' }, { kind: 'set_value', value: 'Milk' });
    await tab.act({ role: 'textbox' }, { kind: 'press_key', key: 'Enter' });
    await tab.find({ role: 'checkbox', within: { role: 'listitem' } });
    expect(await differencesOn(tab)).toEqual({});
  });

  // Each page has controls of the class `opens-…`. With each is something that shows once it has been clicked.
  test.for([
    ['bootstrap.js', { menu: '.dropdown-menu.show', tab: '#two.active', dialog: '.modal.show' }],
    ['codemirror.js', { search: '.cm-search' }],
    [
      'react-aria.jsx',
      {
        select: '[data-trigger]',
        combo: '[data-trigger]',
        menu: '[role=menu]',
        dialog: '[role=dialog]',
        calendar: '[role=dialog]',
      },
    ],
  ])('on the widgets of %s, closed and open', async ([entry, popups]) => {
    const url = await pageWith(entry, shared.site);
    const tab = await shared.open(url);
    const shows = (selector) => expect.poll(() => tab.evaluate(`!!document.querySelector('${selector}')`)).toBe(true);
    await shows('main *');
    expect(await differencesOn(tab)).toEqual({});
    for (const [name, shown] of Object.entries(popups)) {
      await visit(tab, url);
      await shows(`.opens-${name}`);
      await tab.evaluate(`document.querySelector('.opens-${name}').click()`);
      await shows(shown);
      // The focus moves a frame or two after a popup opens.
      await expect.poll(() => differencesOn(tab), { message: name, timeout: 3000 }).toEqual({});
    }
  });
});
