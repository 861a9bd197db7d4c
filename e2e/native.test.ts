import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { launchAtspi, listAtspiWindows } from '@computer-exec/driver-atspi';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openDisplay } from '../packages/driver-atspi/src/x11/display.ts';
import { useDesktop } from '../packages/driver-atspi/test/fixture.ts';
import { hasDesktop } from '../packages/driver-atspi/test/has-desktop.ts';
import { folderWith, host } from './fixture.ts';
import { recorder } from './recordings.ts';

const scriptRoot = fileURLToPath(new URL('../examples', import.meta.url));

describe.skipIf(!hasDesktop)('native applications, through the tools', () => {
  const desktop = useDesktop();

  async function launch(command, options = { scriptRoot }) {
    const app = await launchAtspi({ command, env: desktop.env, answerTimeoutMs: options.answerTimeoutMs });
    onTestFinished(() => app.close());
    return host({ app, ...options });
  }

  /** Zenity prints what was chosen, which is the truth that these tests check. */
  async function zenity(args, options) {
    const file = path.join(await folderWith(), 'answer');
    const window = await launch(['sh', '-c', 'exec zenity "$@" > "$0"', file, ...args], options);
    return { ...window, printed: () => readFile(file, 'utf8') };
  }

  test('gnome-calculator computes 112 × 34', async () => {
    const { runner } = await launch('gnome-calculator');
    const { result, metrics } = await runner.execute('native/calculate.ts', '112×34');
    expect([result, metrics.actions]).toEqual(['3808', 7]);
  });

  test.each(['mousepad', 'featherpad'])('%s saves a text through its dialog', async (editor) => {
    const file = path.join(await folderWith(), 'Zoë’s notes.txt');
    const text = 'First line\n\t<b>"second"</b> $(id) 李 😀\n';
    const { runner } = await launch(editor);
    const { result } = await runner.execute('native/save-text.ts', { text, path: file });
    expect(await readFile(file, 'utf8')).toBe(text);
    expect(result).toContain('Zoë’s notes.txt');
  });

  test('a recording has pictures of a native window, and no secret that was typed or offered there', async () => {
    const { options, latest } = await recorder();
    const secrets = { PASSWORD: { value: 'hunter2-xyz' } };
    const { run, printed } = await zenity(['--forms', '--add-entry=City', '--add-password=Password'], {
      ...options,
      secrets,
    });
    await run(`await program.act({ kind: 'set_value', target: { label: 'City' }, value: 'Malmö' });
      await program.act({ kind: 'set_value', target: { label: 'Password' }, value: 'guessed' }).catch(() => {});
      await program.act({ kind: 'set_value', target: { label: 'Password' }, secret: 'PASSWORD' });
      await press('OK');`);
    await expect.poll(printed).toBe('Malmö|hunter2-xyz\n');
    const saved = await latest();
    const [before, after] = ['before', 'after'].map((side) => saved.frame(1, side));
    expect(saved.pictureOf(after)).not.toEqual(saved.pictureOf(before));
    expect(saved.elementsOf(after)).toContainEqual(expect.objectContaining({ label: 'City', value: 'Malmö' }));
    expect(saved.steps[0].waitedForPageMs).toBeGreaterThan(0);
    expect(saved.frame(4, 'before').picture.width).toBeGreaterThan(saved.steps[3].element.bounds.x);
    expect(saved.everything).not.toMatch(/hunter2|guessed/);
  });

  test('a zenity form is filled by its visible labels, and its password appears nowhere', async () => {
    const fields = ['--add-password=Password', '--add-entry=First name', '--add-entry=City', '--add-combo=Size'];
    const { exec, call, runner, session, printed } = await zenity(['--forms', ...fields, '--combo-values=S|M|L'], {});
    const said = [];
    for (const source of [runner, session]) source.onTrace((event) => said.push(event));

    const person = await openDisplay(desktop.env);
    onTestFinished(() => person.close());
    const [{ id }] = await person.windows();
    await person.activate(id, new AbortController().signal);
    await person.send({ kind: 'text', text: 'hunter2-xyz' }, { windows: [id], popupOpen: false }, () => {});

    said.push(await call('computer_state'), await call('computer_state', { query: { text: 'hunter' } }));
    const refused = await exec(`await program.act({ kind: 'set_value', target: { label: 'Password' }, value: 'x' });`);
    expect(refused.details.code).toBe('secure_element');
    const filled = await exec(`
      for (const [label, value] of [['City', 'Malmö'], ['First name', 'Ada'], ['Size', 'M']]) {
        await program.act({ kind: 'set_value', target: { label }, value });
      }
      logger.info(JSON.stringify(await program.observe()));
      await press('OK');`);
    expect(filled.isError).toBeUndefined();
    expect(filled.details.observationError.code).toBe('target_lost');
    expect(await printed()).toBe('hunter2-xyz|Ada|Malmö|M\n');
    expect(JSON.stringify([said, refused, filled])).not.toMatch(/hunter2|●/);
  });

  test('row 1,500 of a 2,000-row list is chosen', async () => {
    const rows = Array.from({ length: 2000 }, (_, index) => `Row ${index + 1}`);
    const { runner, printed } = await zenity(['--list', '--column=Name', '--height=500', ...rows]);
    expect((await runner.observe()).elements.length).toBeLessThan(60);
    await runner.execute('native/choose-row.ts', { label: 'Row 1500', near: 70 });
    await expect.poll(printed).toBe('Row 1500\n');
  });

  test('a frozen application gives a report that nothing was done, and a closed one is lost', async () => {
    const { exec, call, printed } = await zenity(['--entry', '--entry-text=kept'], { answerTimeoutMs: 1000 });
    const [{ pid }] = (await listAtspiWindows(desktop)).windows;
    process.kill(pid, 'SIGSTOP');
    const { details, text } = await exec(`await press('OK');`);
    expect(details).toMatchObject({ code: 'observation_failed', completedActions: 0, outcomeUncertain: false });
    expect(text).toContain('does not answer');
    process.kill(pid, 'SIGKILL');
    await expect.poll(async () => (await call('computer_state')).details.code).toBe('target_lost');
    expect(await printed()).toBe('');
  });
});
