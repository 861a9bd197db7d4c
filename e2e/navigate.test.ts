import { once } from 'node:events';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '@computer-exec/driver-chromium';
import { describe, expect, onTestFinished, test } from 'vitest';
import { executablePath } from './browser.ts';
import { folderWith, host } from './fixture.ts';
import { useLaunched } from './launched.ts';

const nameOf = (url) => url.split('/').at(-1);

describe.skipIf(!executablePath)('navigate', () => {
  const { site, outside, open } = useLaunched();

  test('opens a relative address, waits for its work, and moves through the history', async () => {
    const data = site.answer((response) => setTimeout(() => response.end('Fetched'), 200));
    const second = site.add(`<p id=p>Waiting</p><script>
      fetch('${data}').then((r) => r.text()).then((text) => { p.textContent = text });
      onhashchange = () => setTimeout(() => { p.textContent = 'At ' + location.hash }, 100);
    </script>`);
    const { run, url } = await open(`<p>First</p><button onclick="this.before('Pressed')">Go</button>`);
    const { result, notes } = await run(`const seen = [];
      for (const where of ['${nameOf(second)}', '#end', 'back', 'back', 'forward', 'reload', 'back']) {
        await go(where);
        seen.push([(await look()).url, await texts()]);
      }
      await press('Go');
      return [...seen, await texts()];`);
    expect(result).toEqual([
      [second, 'Fetched'],
      [`${second}#end`, 'At #end'],
      [second, 'At'],
      [url, 'First'],
      [second, expect.stringMatching(/^(At|Fetched)$/)],
      [second, 'Fetched'],
      [url, 'First'],
      'First|Pressed',
    ]);
    expect(notes).toEqual([]);
  });

  test("gives the script the action's note", async () => {
    const missing = site.answer((response) => response.writeHead(404).end('<p>Gone'));
    const { run, url } = await open('<p>Here');
    const { result } = await run(`const to = (url) => program.act({ kind: 'navigate', url });
      return [await to('${missing}'), await to('${url}')];`);
    expect(result).toEqual([{ applied: true, note: 'The server answered with status 404.' }, { applied: true }]);
  });

  test('refuses every address outside the grant, and sends nothing', async () => {
    const { run, url } = await open('<p>Here');
    const addresses = [
      outside.add('Private'),
      outside.origin.replace('http:', ''),
      `${site.origin}@${outside.origin.slice(7)}`,
      url.replace('//', '//user:word@'),
      'javascript:document.write(1)',
      ' java\nscript:document.write(1)',
      'data:text/html,1',
      'about:blank',
      `blob:${site.origin}/1`,
      `view-source:${url}`,
      'chrome://version',
      pathToFileURL(await folderWith()).href,
    ];
    const before = outside.requests.length;
    const { result, actions } = await run(`for (const url of ${JSON.stringify(addresses)}) await fault(go(url));
      return [await fault(go('forward')), await texts()];`);
    expect(actions.slice(0, -1).map(({ outcome, code }) => `${outcome} ${code}`)).toEqual(
      addresses.map(() => 'refused outside_grant'),
    );
    expect(result).toEqual(['not_actionable: The window has no page to go forward to.', 'Here']);
    expect(outside.requests).toHaveLength(before);
  });

  test('does not follow a redirect to the outside, and comes back from there or from a link', async () => {
    const target = outside.add('<title>Private</title>');
    const redirect = (location) => site.answer((response) => response.writeHead(302, { location }).end());
    const { run, url } = await open(`<p>Here</p><a href="${outside.add('Elsewhere')}">Away</a>`);
    const { result, notes } = await run(`await go('${redirect(redirect(target))}');
      const blocked = await fault(look());
      await go('back');
      await press('Away');
      const away = [await fault(look()), await fault(go('reload'))];
      await go('${nameOf(url)}');
      return [blocked, ...away, await fault(go('back')), await texts()];`);
    expect(result).toEqual([
      expect.stringMatching(/^outside_grant: .*error page.*redirects to http:.*Use navigate/),
      expect.stringMatching(/^outside_grant: .*Use navigate/),
      expect.stringMatching(/^outside_grant/),
      expect.stringMatching(/^outside_grant/),
      'Here',
    ]);
    expect(notes).toEqual([expect.stringContaining(`redirects to ${outside.origin}, which is not granted`)]);
    expect(outside.requests).not.toContain(`/${nameOf(target)}`);
  });

  test('says when an address gives no page, or not the one that was wanted', async () => {
    const { run } = await open('<p>Here');
    const empty = site.answer((response) => response.writeHead(204).end());
    const file = site.answer((response) => response.writeHead(200, { 'content-disposition': 'attachment' }).end('1'));
    const broken = site.answer((response) => response.destroy());
    const { result, notes } = await run(`await go('${empty}'); await go('${file}');
      const stayed = await texts();
      await go('/missing'); await go('${broken}');
      return [stayed, await fault(look())];`);
    expect(notes).toEqual([
      'No page came (status 204), so the tab stays where it was.',
      'The address is a download, so the tab stays on its page.',
      'The server answered with status 404.',
      'The page did not load: net::ERR_EMPTY_RESPONSE.',
    ]);
    expect(result).toEqual(['Here', expect.stringContaining('error page (net::ERR_EMPTY_RESPONSE)')]);
  });

  test('never sends a form again', async () => {
    let posts = 0;
    const order = site.answer((response, { method }) => response.end(`<p>Order ${method === 'POST' ? ++posts : 0}`));
    const { run, url } = await open(`<form method=post action="${order}"><button>Buy</button></form>`);
    const { result } = await run(`await press('Buy');
      const first = await fault(go('reload'));
      await go('${url}'); await go('back');
      return [first, await fault(go('reload'))];`);
    expect(result).toEqual(Array(2).fill(expect.stringMatching(/^not_actionable: .*send that form again/)));
    expect(posts).toBe(1);
  });

  test("says that a form's answer was not kept, and what to give in place of timeoutMs", async () => {
    const order = site.answer((response) => response.writeHead(200, { 'cache-control': 'no-store' }).end('<p>Sold'));
    const { run, url } = await open(`<form method=post action="${order}"><button>Buy</button></form>`);
    const { result, notes } = await run(`await press('Buy'); await go('${url}'); await go('back');
      return fault(program.act({ kind: 'navigate', to: 'back', timeoutMs: 9000 }));`);
    expect(notes).toEqual([expect.stringContaining('the form was not sent again')]);
    expect(result).toMatch(/^invalid_action: .*give settleMs/);
  });

  test('leaves the question of a page that wants to stay to the script', async () => {
    const next = site.add('<p>Next');
    const { run } = await open(
      `<p>Draft</p><button onclick="onbeforeunload = (e) => e.preventDefault()">Edit</button>`,
    );
    const { result, notes } = await run(`await press('Edit'); await go('${next}');
      const seen = [await texts(), await fault(go('reload'))];
      await press('Cancel'); seen.push(await texts());
      await go('${next}'); await press('OK');
      return [...seen, await texts()];`);
    expect(result).toEqual([expect.stringMatching(/^Leave/), expect.stringContaining('dialog'), 'Draft', 'Next']);
    expect(notes).toEqual(Array(2).fill(expect.stringContaining('has not moved')));
  });

  test('leaves an outside page that shows a dialog', async () => {
    const { run } = await open(`<p>Here</p><a href="${outside.add('<script>alert(1)</script>')}">Away</a>`);
    const { result } = await run(`await press('Away'); await go('back'); return texts();`);
    expect(result).toBe('Here');
  });

  test('is named when the page ignores a key of the browser', async () => {
    const { run } = await open(`<script>onkeydown = (e) => e.key !== 'r'</script>`);
    const { result } = await run(`const seen = [];
      for (const key of ['F5', 'Alt+ArrowLeft', 'Control+r', 'ArrowLeft']) {
        await program.act({ kind: 'press_key', key, target: { role: 'document' } });
        seen.push(String((await look()).notices).includes('use navigate'));
      }
      return seen;`);
    expect(result).toEqual([true, true, false, false]);
  });

  test('addresses are given without their secrets, and briefly to a model', async () => {
    const key = `ghp_${'Ab1'.repeat(12)}`;
    const { run, call, url } = await open(`<body onload="document.title = location.href">
      <a href="/a?page=2&access_token=hunter2#code=hunter2">Near</a><a href="/b/${key}" style="padding:9px"></a>
      <a href="https://me:hunter2@example.com/c">Far</a><a href="data:text/plain,1">Data</a>
      <a href="/${'x'.repeat(3000)}">Long</a>`);
    const { result } = await run(`await go('${url}/?password=hunter2&q=1'); return look();`);
    expect(result.url).toBe(`${url}/?password=[hidden]&q=1`);
    expect(result.elements.filter(({ role }) => role === 'link').map((link) => link.url)).toEqual([
      `${site.origin}/a?page=2&access_token=[hidden]#code=[hidden]`,
      `${site.origin}/b/[hidden]`,
      'https://example.com/c',
      undefined,
      undefined,
    ]);
    expect(JSON.stringify(result)).not.toContain('hunter2');
    const { text } = await call('computer_state');
    expect(text).toMatch(/link "Near"\n.*link url="\/b\/\[hidden\]".*\n.*link "Far" origin="https:\/\/example.com"/);
  });

  test('a link whose address is only a placeholder has no url', async () => {
    const { run, url } = await open(`<a href="#">A</a> <a href=" #! ">B</a> <a href="JavaScript:void 0">C</a>
      <svg><a href="#"><text y=20>D</text></a></svg> <a href="#end">E</a>`);
    const { result } = await run('return look();');
    const urls = result.elements.filter(({ role }) => role === 'link').map((link) => link.url);
    expect(urls).toEqual([undefined, undefined, undefined, undefined, `${url}#end`]);
  });

  test('stays in a granted folder, and reports a server that is down', async () => {
    const root = await folderWith({
      'app/a.html': '<p>A',
      'app/b.html': '<p>B',
      'app/.git/config': 'Private',
      'private.html': '<p>Private',
    });
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    const down = `http://127.0.0.1:${server.address().port}`;
    const app = await launchChromium({ url: pathToFileURL(`${root}/app/a.html`).href, allowOrigins: [down] });
    onTestFinished(() => app.close());
    server.close();
    const { call } = await host({ app });
    const go = async (rest) => (await call('computer_action', { kind: 'navigate', ...rest })).text;
    expect(await go({ to: 'back' })).toContain('no page to go back to');
    for (const url of ['../private.html', '.git/config', '%2Egit/config', './', '../app'])
      expect(await go({ url })).toContain('outside_grant');
    expect(await go({ url: down })).toContain('did not load: net::ERR_CONNECTION_REFUSED');
    expect(await go({ url: 'b.html' })).toContain('text "B"');
  });
});
