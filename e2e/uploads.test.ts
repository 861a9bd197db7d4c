import { createHash, randomBytes } from 'node:crypto';
import { rm, symlink } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { executablePath, useBrowser } from './browser.ts';
import { folderWith } from './fixture.ts';

const FILES = { 'a.txt': 'first', 'b.png': 'second', 'año/résumé 日本.pdf': 'third' };

/** `take` reads files as applications do, and shows them only when that is done. */
const TAKE = `<script>
  got = [];
  take = (where, files) => [...files].forEach((file) => {
    const reader = new FileReader();
    reader.onload = () => {
      got.push([where, file.name, file.type, reader.result]);
      document.body.append(Object.assign(document.createElement('p'), { textContent: 'Has ' + where }));
    };
    reader.readAsText(file);
  });
  choose = (where, more) => Object.assign(document.createElement('input'),
    { type: 'file', onchange() { take(where, this.files) }, oncancel() { got.push('cancelled') } }, more).click();
</script>`;
const upload = (label, files = ['a.txt']) => ({ kind: 'upload', target: { label }, files, timeoutMs: 0 });
const firstAt = (where) => [where, 'a.txt', 'text/plain', 'first'];

describe.skipIf(!executablePath)('upload in Chromium', () => {
  const browser = useBrowser();
  async function open(html, files = FILES) {
    const filesDir = await folderWith(files);
    const granted = await browser.grant(`${TAKE}${html}`, { filesDir });
    const act = (...args: Parameters<typeof upload>) => granted.runner.act(upload(...args) as never);
    const failure = (...args: Parameters<typeof upload>) => act(...args).catch((error) => error);
    return { ...granted, filesDir, act, failure, got: () => granted.page.evaluate('got') };
  }

  test('fills a file input, however it is presented, and presses nothing', async () => {
    const { act, got, page } = await open(`<script>clicks = 0; onclick = () => clicks++</script>
      <p><input type="file" aria-label="Plain" multiple onchange="take('plain', files)">
      <p><label for="gone">By label</label><input type="file" id="gone" hidden onchange="take('label', files)">
      <p><label>Clipped<input type="file" style="position: absolute; clip: rect(0 0 0 0); width: 1px; height: 1px" onchange="take('clipped', files)"></label>
      <p><span role="button">Wrapping<input type="file" hidden onchange="take('wrapping', files)"></span>
      <div style="position: relative"><button>Under</button><input type="file" style="position: absolute; inset: 0; opacity: 0" onchange="take('under', files)"></div>`);
    const { observation } = await act('Plain', ['b.png', 'año/résumé 日本.pdf']);
    expect(observation.elements.find(({ label }) => label === 'Plain').value).toBe('b.png, résumé 日本.pdf');
    for (const label of ['By label', 'Clipped', 'Wrapping', 'Under']) await act(label);
    expect(await got()).toEqual([
      ['plain', 'b.png', 'image/png', 'second'],
      ['plain', 'résumé 日本.pdf', 'application/pdf', 'third'],
      ...['label', 'clipped', 'wrapping', 'under'].map(firstAt),
    ]);
    expect(await page.evaluate('clicks')).toBe(0);
  });

  test('answers the chooser that a control opens, and waits for the page to read the file', async () => {
    const framed =
      browser.site.add(`<button onclick="own.click()">Framed</button><button onclick="parent.choose('parent')">Upward</button>
      <input type="file" id="own" hidden onchange="parent.take('Framed', files)">`);
    const { act, got } = await open(`<input type="file" id="far" hidden onchange="take('Hidden', files)">
      <form onsubmit="got.push('submitted')"><button onclick="far.click(); return false">Hidden</button></form>
      <a href="#" onclick="choose('Detached'); return false">Detached</a>
      <button onclick="setTimeout(choose, 1100, 'Late')">Late</button>
      <button onclick="showOpenFilePicker().then(async ([one]) => take('Picker', [await one.getFile()]))">Picker</button>
      <iframe src="${framed}"></iframe>`);
    const labels = ['Hidden', 'Detached', 'Late', 'Picker', 'Framed'];
    for (const label of labels) {
      const { observation } = await act(label);
      expect(observation.elements.map((element) => element.label)).toContain(`Has ${label}`);
      expect(observation.notices).toBeUndefined();
    }
    await act('Upward');
    expect(await got()).toEqual([...labels, 'parent'].map(firstAt));
  });

  test('drops on a zone, and gives a control inside the zone its own files', async () => {
    const { act, got } = await open(`
      <div ondragover="return false" ondrop="take('zone', event.dataTransfer.files); return false">
        <p>Drop here</p><button>Caption</button><button onclick="choose('avatar')">Avatar</button><textarea aria-label="Comment"></textarea></div>
      <div role="button" onclick="got.push('pressed')" ondragover="return event.dataTransfer.effectAllowed !== 'all'"
        ondrop="event.dataTransfer.items[0].webkitGetAsEntry().file((file) => take('entry', [file])); return false">Entries</div>
      <textarea aria-label="Editor" ondrop="take('editor', event.dataTransfer.files); return false"></textarea>`);
    for (const label of ['Drop here', 'Avatar', 'Comment', 'Caption', 'Entries', 'Editor']) await act(label);
    expect(await got()).toEqual(['zone', 'avatar', 'zone', 'zone', 'entry', 'editor'].map(firstAt));
  });

  test('drops on a zone whose press opens no chooser, and says that it was pressed', async () => {
    const { act, got } =
      await open(`<div ondragover="return false" ondrop="take('zone', event.dataTransfer.files); return false">
      <button onclick="got.push('pressed')">Drop here</button></div>`);
    expect((await act('Drop here')).action.note).toContain('pressed and opened no file chooser');
    expect(await got()).toEqual(['pressed', firstAt('zone')]);
  });

  test('refuses what takes no files, or not so many, and sends nothing', async () => {
    const { failure, got, page } = await open(`<script>onclick = () => got.push('click')</script>
      <form><input type="file" aria-label="One" onchange="take('one', files)"><button>Send</button></form>
      <label for="off">Off</label><input type="file" id="off" hidden disabled>
      <a href="/elsewhere">Away</a><input type="checkbox" aria-label="Agree"><h1>Title</h1>
      <div style="position: relative"><input type="file" aria-label="Covered"><div style="position: fixed; inset: 0; top: 50%"></div></div>
      <style>[aria-label=Covered] { position: fixed; bottom: 0 }</style>`);
    const url = page.url();
    expect(await failure('One', ['a.txt', 'b.png'])).toMatchObject({
      code: 'invalid_action',
      message: expect.stringContaining('takes one file, and 2 were named'),
    });
    for (const label of ['Send', 'Off', 'Away', 'Agree', 'Title', 'Covered'])
      expect(await failure(label), label).toMatchObject({ code: 'not_actionable', actions: [{ outcome: 'refused' }] });
    expect([await got(), page.url()]).toEqual([[], url]);
  });

  test('is in doubt after a press or a drop that led nowhere, and says that no file was handed over', async () => {
    const { failure, runner, got, page } = await open(`<button onclick="alert('No')">Other</button>
      <button onclick="choose('single')">Single</button><p ondragover="return false">Careless</p>`);
    const url = page.url();
    for (const [label, why] of [
      ['Single', 'takes one file'],
      ['Careless', 'the page did not take them'],
      ['Other', 'No file was handed over'],
    ]) {
      await runner.observe();
      expect(await failure(label, ['a.txt', 'b.png'])).toMatchObject({
        code: 'outcome_uncertain',
        message: expect.stringContaining(why),
      });
    }
    await runner.observe();
    await runner.act({ kind: 'press', target: { label: 'OK' } });
    expect([await got(), page.url()]).toEqual([['cancelled'], url]);
  });

  test('gives nothing to a frame of another origin', async () => {
    const { origin } = browser.site;
    const other = browser.site.add(`<input type="file" style="width: 300px; height: 150px" ondrop="value = ''">`);
    const { failure, page } =
      await open(`<section aria-label="Box" style="width: 300px; height: 150px" ondragover="return false">
      <iframe sandbox src="${other.replace(origin, '')}" style="border: 0"></iframe></section>`);
    await page.evaluate(`document.querySelector('section').style.overflow = 'hidden'`);
    expect(await failure('Box')).toMatchObject({ code: 'not_actionable', actions: [{ outcome: 'refused' }] });
    expect(await page.frames()[1].evaluate(`document.querySelector('input').files.length`)).toBe(0);
  });

  test('the page keeps the bytes that were checked, whatever becomes of the file and the grant', async () => {
    const bytes = randomBytes(7_000_001);
    const { act, page, filesDir, session } = await open('<input type="file" aria-label="File">', {
      'big.bin': bytes,
    } as never);
    await act('File', ['big.bin']);
    await rm(path.join(filesDir, 'big.bin'));
    await symlink(path.join(await folderWith({ private: 'private' }), 'private'), path.join(filesDir, 'big.bin'));
    session.stop();
    const digest = `document.querySelector('input').files[0].arrayBuffer().then((all) => crypto.subtle.digest('SHA-256', all))
      .then((sum) => btoa(String.fromCharCode(...new Uint8Array(sum))))`;
    expect(await page.evaluate(digest)).toBe(createHash('sha256').update(bytes).digest('base64'));
  });

  test('a press that opens a chooser advises upload, also after an upload', async () => {
    const { act, runner, got } = await open(`<button onclick="choose('it')">Attach</button>`);
    await act('Attach');
    const { observation } = await runner.act({ kind: 'press', target: { label: 'Attach' } });
    expect(observation.notices).toEqual([expect.stringContaining("kind: 'upload'")]);
    expect(await got()).toEqual([firstAt('it'), 'cancelled']);
    expect((await act('Attach')).observation.notices).toBeUndefined();
  });

  test('waits for a file that the page sends from a loop of its own', async () => {
    const { url, requested, answer } = browser.site.hold();
    const { runner } = await open(`<input type="file" aria-label="File" onchange="queue.push(files[0])"><script>
      queue = [];
      (function loop() {
        for (const body of queue.splice(0)) fetch('${url}', { method: 'POST', body }).then(() => take('sent', [body]));
        requestAnimationFrame(loop);
      })();
    </script>`);
    void requested.then(() => setTimeout(answer, 200, ''));
    const { observation } = await runner.act(upload('File') as never);
    expect(observation.elements.map(({ label }) => label)).toContain('Has sent');
  });
});
