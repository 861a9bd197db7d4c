import { randomBytes } from 'node:crypto';
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readRecording } from '@computer-exec/replay';
import { MemoryApp } from '@computer-exec/testing';
import { ComputerScriptRunner } from '@computer-exec/tool';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLI, start } from './cli.ts';
import { buttons, folderWith, host, script } from './fixture.ts';
import { openRecording, recorder } from './recordings.ts';
import { stopClock, traced } from './timing.ts';

/** The start of a PNG of 800 by 600, and then whatever tells one picture from another. */
const png = (rest) =>
  Buffer.concat([Buffer.from('89504e470d0a1a0a0000000d494844520000032000000258', 'hex'), Buffer.from(rest)]).toString(
    'base64',
  );

/** An application whose picture lists the actions so far. */
function drawing(app) {
  app.screenshot = async () => ({ mimeType: 'image/png', data: png(app.applied.map(({ label }) => label).join('')) });
  return app;
}

async function recorded({ app = drawing(buttons('A', 'B', 'C')), ...options } = {}) {
  const saving = await recorder();
  return { ...saving, ...(await host({ app, ...saving.options, ...options })) };
}

const drawn = (saved, number, side) => saved.pictureOf(saved.frame(number, side))?.subarray(24).toString();

describe('a saved run', () => {
  test('has each step with its query, value, outcome, line and the window on either side', async () => {
    const app = drawing(
      new MemoryApp({
        elements: [
          { role: 'textbox', label: 'A' },
          { role: 'button', label: 'B' },
        ],
      }),
    );
    const helper = `export const fill = (program, value) =>\n  program.act({ kind: 'set_value', target: { label: 'A' }, value });`;
    const { fail, latest } = await recorded({ app, files: { 'fill.ts': helper } });
    await fail(
      `const { fill } = await import('./fill.ts');
      await fill(program, input.name);
      await press('B');
      logger.info('Pressed');
      await program.waitFor({ role: 'alert', label: 'Saved' }, { timeoutMs: 0 });`,
      { input: { name: 'Ada' } },
    );
    const saved = await latest();
    expect(saved).toMatchObject({ version: 1, scriptPath: 'main.ts', input: '{"name":"Ada"}', stepCount: 3 });
    expect(saved.steps).toMatchObject([
      {
        ...{ kind: 'set_value', query: '{"label":"A"}', value: 'Ada', outcome: 'applied' },
        element: { role: 'textbox', label: 'A' },
        stack: [
          { file: 'fill.ts', line: 2 },
          { file: 'main.ts', line: 4 },
        ],
      },
      { kind: 'press', stack: [{ line: 2 }, { line: 5 }] },
      {
        operation: 'waitFor',
        outcome: 'failed',
        error: { code: 'wait_expired', message: expect.stringContaining('Saved') },
      },
    ]);
    expect([1, 2].map((step) => [drawn(saved, step, 'before'), drawn(saved, step, 'after')])).toEqual([
      ['', 'A'],
      ['A', 'AB'],
    ]);
    expect(['before', 'after'].map((side) => saved.elementsOf(saved.frame(1, side))[0].value)).toEqual([
      undefined,
      'Ada',
    ]);
    expect(saved.sources).toEqual([
      { file: 'main.ts', text: expect.stringContaining('Pressed') },
      { file: 'fill.ts', text: helper },
    ]);
    expect(saved.end).toMatchObject({
      failure: { code: 'wait_expired', location: { line: 7 } },
      logs: ['[info] Pressed'],
    });
  });

  test('does not show a step the window as it was before a sleep', async () => {
    const app = buttons('A');
    let lines = 0;
    app.screenshot = async () => ({ mimeType: 'image/png', data: png(`${lines} logged`) });
    const { run, latest } = await recorded({ app });
    const later = `await program.sleep(200); logger.info('x'); await program.sleep(50);`;
    await run(
      `await program.observe(); ${later} await program.waitFor({ label: 'A' }); ${later} await program.readText({ label: 'A' });`,
      {
        onLog: () => lines++,
      },
    );
    const saved = await latest();
    expect([4, 7].map((step) => drawn(saved, step, 'before'))).toEqual(['1 logged', '2 logged']);
  });

  test('of a trusted script has its lines and its helpers too', async () => {
    const helper = `export async function pressA(program) {\n  await program.act({ kind: 'press', target: { label: 'A' } });\n}`;
    const { run, latest } = await recorded({ trusted: true, files: { 'helper.mjs': helper } });
    await run(`const { pressA } = await import('./helper.mjs');\nawait pressA(program);`);
    const { steps, sources } = await latest();
    expect(steps[0].stack).toMatchObject([
      { file: 'helper.mjs', line: 2 },
      { file: 'main.ts', line: 4 },
    ]);
    expect(sources.map(({ file }) => file)).toEqual(['main.ts', 'helper.mjs']);
  });

  test('is a new file for its owner alone, for a script or a single action but not an observation', async () => {
    const { call, exec, options, reports, files } = await recorded();
    await exec(`await press('A');`);
    const taken = reports[0].file;
    const first = await readFile(taken, 'utf8');
    await Promise.all([1, 2, 3].map(() => call('computer_action', { kind: 'press', target: { label: 'B' } })));
    await call('computer_state');
    expect(await files()).toHaveLength(4);
    expect(await readFile(taken, 'utf8')).toBe(first);
    const modeOf = async (file) => (await stat(file)).mode & 0o777;
    const modes = await Promise.all([options.recordDir, ...reports.map(({ file }) => file)].map(modeOf));
    if (process.platform !== 'win32') expect(modes).toEqual([0o700, 0o600, 0o600, 0o600, 0o600]);
    expect(() => readRecording('<p>Hello')).toThrow('not a recording');
  });

  test('that cannot be written is reported, and the run stands', async () => {
    const { run, options, reports } = await recorded();
    await writeFile(options.recordDir, 'in the way');
    expect((await run(`await press('A'); return 1;`)).result).toBe(1);
    expect(reports).toEqual([{ problem: expect.stringMatching(/was not saved in .*recordings.*EEXIST/) }]);
  });

  test('may not lie in the folder for files', async () => {
    const [scriptRoot, filesDir] = [await folderWith(), await folderWith()];
    for (const recordDir of [filesDir, path.join(filesDir, 'later')])
      expect(() => new ComputerScriptRunner({ client: {}, scriptRoot, filesDir, recordDir })).toThrow(
        'the folder for recordings',
      );
  });

  test('of 1,000 steps with large pictures keeps to its size, keeps a failure and both ends, and says what it left out', async () => {
    const app = buttons('A');
    app.screenshot = async () => ({ mimeType: 'image/png', data: png(randomBytes(60_000)) });
    const { run, latest } = await recorded({ app, timeoutMs: 55_000 });
    await run(`for (let step = 1; step <= 1000; step++) await press(step === 333 ? 'Missing' : 'A').catch(() => {});`);
    const saved = await latest();
    expect(saved.html.length).toBeLessThan(26 * 2 ** 20);
    const kept = saved.steps.filter(({ number }) => saved.frame(number, 'before').picture).map(({ number }) => number);
    expect(saved.steps).toHaveLength(1000);
    expect(kept).toEqual(expect.arrayContaining([1, 333, 334, 999, 1000]));
    expect(Math.max(...kept.slice(1).map((number, at) => number - kept[at]))).toBeLessThanOrEqual(8);
    expect(saved.frames.filter(({ thinned }) => thinned)).toHaveLength(1000 - kept.length);
  });

  test('of more steps than it can hold has the first and the last, and each equal picture once', async () => {
    const app = buttons('A');
    app.image = png('still');
    const { run, latest } = await recorded({ app, timeoutMs: 55_000 });
    await run(`for (let step = 0; step < 2100; step++) await press('A');`);
    const { steps, stepCount, frames, html } = await latest();
    expect([stepCount, steps.length, steps[999].number, steps[1000].number]).toEqual([2100, 2000, 1000, 1101]);
    expect(frames.filter(({ picture }) => picture)).toHaveLength(2002);
    expect(html.split(app.image)).toHaveLength(2);
  });
});

describe('recording changes no outcome', () => {
  test('it is off unless asked for', async () => {
    const { app, run } = await host();
    app.inject({ at: 'screenshot', run: () => app.closeWindow() });
    expect((await run(`await press('A'); await press('B');`)).metrics.actions).toBe(2);
  });

  test('the report is the same, and an old snapshot lasts as long, in a window that keeps changing', async () => {
    const reportOf = async (options) => {
      const rows = Array.from({ length: 150 }, () => ({ role: 'text', label: '' }));
      const app = new MemoryApp({ elements: [{ role: 'button', label: 'A' }, ...rows] });
      const screenshot = app.screenshot.bind(app);
      let ticks = 0;
      app.screenshot = () => {
        for (const row of rows) row.label = `Tick ${++ticks % 7}`;
        return screenshot();
      };
      const { run } = await host({ app, ...options });
      const { result, actions, metrics, observation } = await run(
        `const { snapshotId, elements } = await program.observe();
        for (let n = 0; n < 6; n++) await program.act({ kind: 'hover', snapshotId, elementRef: elements[0].ref });
        await program.waitFor({ label: 'A' });
        return program.readText({ label: 'A' });`,
        { show: 'none' },
      );
      return [result, actions, metrics.actions, metrics.observations, observation.snapshotId.split('-')[1]];
    };
    expect(await reportOf((await recorder()).options)).toEqual(await reportOf({}));
  });

  test('the deadline still ends a run, and its wait is shown as cut short', async () => {
    const { runner, fail, latest } = await recorded();
    const clock = stopClock();
    const failure = fail(`await program.waitFor({ label: 'Never' }, { timeoutMs: 60_000 });`);
    await traced(runner, { type: 'operation_started' });
    clock.advanceAndRestart(30_000);
    expect((await failure).code).toBe('timeout');
    const { steps, end } = await latest();
    expect([steps[0].outcome, steps[0].error, end.failure.code]).toEqual(['dropped', undefined, 'timeout']);
  });

  test('its last capture does not clear an action in doubt', async () => {
    const { app, fail, latest } = await recorded();
    app.inject({ at: 'afterAction', error: new Error('No answer') });
    await fail(`await press('A');`);
    const saved = await latest();
    expect([saved.steps[0].outcome, drawn(saved, 1, 'after')]).toEqual(['uncertain', 'A']);
    expect((await fail(`await press('B');`)).code).toBe('observe_first');
  });

  test('slow captures use up neither the deadline, nor a wait, nor a sleep', async () => {
    const app = buttons('A', 'B');
    app.screenshot = async () => {
      await sleep(500);
      return { mimeType: 'image/png', data: png('') };
    };
    app.find('B').onPress = () => app.elements.push({ role: 'alert', label: 'Done' });
    const { run, latest } = await recorded({ app });
    await run('');
    const { result, metrics } = await run(
      `const waits = [program.waitFor({ label: 'Done' }, { timeoutMs: 2000 }), program.sleep(2000)];
      const job = (async () => { for (const label of 'AAAAAB') await press(label); await waits[0]; return 'job'; })();
      return Promise.race([job, waits[1]]);`,
      { timeoutMs: 2800 },
    );
    expect([result, metrics.actions]).toEqual(['job', 6]);
    expect((await latest()).end.pausedMs).toBeGreaterThan(2800);
  });

  test.each([
    ['a wait after an action', `await press('Save'); await program.waitFor({ label: 'Undo' });`],
    ['an action after one with settleMs: 0', `await press('Save', { settleMs: 0 }); await press('Undo');`],
    [
      'a wait, a read and an action after one with settleMs: 0',
      `await press('Save', { settleMs: 0 }); await program.waitFor({ label: 'Undo' }); await program.readText({ label: 'Undo' }); await press('Undo');`,
    ],
  ])('%s still sees a message that any capture would outlast', async (_, body) => {
    const app = buttons('Save');
    const toast = { role: 'button', label: 'Undo' };
    app.find('Save').onPress = () => app.elements.push(toast);
    app.screenshot = async () => {
      await sleep(200);
      app.remove(toast);
      return { mimeType: 'image/png', data: png('') };
    };
    const { run } = await recorded({ app });
    expect((await run(body)).actions.every(({ outcome }) => outcome === 'applied')).toBe(true);
  });

  test('a capture that fails, hangs or is refused leaves its step without a picture, and says why', async () => {
    const app = new MemoryApp({ elements: buttons('A').elements });
    app.image = png('');
    const { session, fail, latest, pressed } = await recorded({ app });
    app.inject({ at: 'screenshot', error: new Error('The window is minimised.') });
    app.inject({ at: 'screenshot', skip: 1, delayMs: Number.POSITIVE_INFINITY });
    app.inject({ at: 'afterAction', skip: 2, run: () => void setImmediate(session.stop) });
    expect((await fail(`for (const _ of 'abc') await press('A'); await program.sleep(20_000);`)).code).toBe('no_grant');
    const saved = await latest();
    expect(pressed()).toHaveLength(3);
    expect([1, 2, 3].map((step) => saved.frame(step, 'before').missing)).toEqual([
      'The window is minimised.',
      'The window was not captured within 3000 ms.',
      undefined,
    ]);
    expect(saved.elementsOf(saved.frame(1, 'before'))).toHaveLength(1);
    expect(saved.frame(3, 'after')).toEqual({ atMs: expect.any(Number), missing: expect.stringContaining('grant') });
  });

  test("a picture that was taken as the window navigated is not given the last page's elements", async () => {
    const app = buttons('Old');
    const observe = app.observe.bind(app);
    app.observe = async (...args) => ({ ...(await observe(...args)), busy: true });
    app.image = png('');
    app.inject({ at: 'screenshot', run: () => app.navigate([{ role: 'button', label: 'New' }]) });
    const { run, latest } = await recorded({ app });
    await run(`await press('New');`);
    const saved = await latest();
    expect(saved.elementsOf(saved.frame(1, 'before'))).toMatchObject([{ label: 'New' }]);
  });

  test("a host's own client is asked for nothing more, and its steps are still saved", async () => {
    const { session, root } = await host({
      files: {
        'a.ts': `export const run = ({ context }) => context.program.act({ kind: 'press', target: { label: 'A' } });`,
      },
    });
    const { options, latest } = await recorder();
    let looks = 0;
    const observe = (signal) => {
      looks++;
      return session.client.observe(signal);
    };
    const runner = new ComputerScriptRunner({
      client: { observe, act: session.client.act },
      scriptRoot: root,
      ...options,
    });
    onTestFinished(() => runner.close());
    await runner.execute('a.ts');
    const saved = await latest();
    expect([looks, saved.steps[0].outcome, saved.frame(1, 'before').missing]).toEqual([
      2,
      'applied',
      "The host's client offers no captures.",
    ]);
  });
});

describe('what must not appear in a recording', () => {
  const form = () =>
    drawing(
      new MemoryApp({
        elements: [
          { role: 'textbox', label: 'Note' },
          { role: 'textbox', label: 'Field', secure: true },
          { role: 'button', label: 'A' },
        ],
      }),
    );
  const set = (label, value) =>
    `await program.act({ kind: 'set_value', target: { label: '${label}' }, value: ${value}, timeoutMs: 0 })`;

  test('a value offered to a secure field: in the source, input, logs, result, messages, other steps and later runs', async () => {
    const { run, fail, latest } = await recorded({ app: form() });
    await run(
      `await press('A');
      ${set('Note', "'tr0ub4dor'")};
      logger.info('Using ' + input.x);
      await press('tr0ub4dor').catch(() => {});
      ${set('Field', "'tr0ub4dor'")}.catch(() => {});
      ${set('Note', "''")};
      return [input.x, encodeURIComponent(input.x + '!')];`,
      { input: { x: 'tr0ub4dor' } },
    );
    const saved = await latest();
    expect(saved.everything + saved.html).not.toContain('tr0ub4dor');
    expect(saved.steps[3]).toMatchObject({ value: '[hidden]', error: { code: 'secure_element' } });
    expect(saved.sources[0].text).toContain("value: '[hidden]'");
    // Only the pictures in which the plain field shows it are gone.
    expect([1, 2, 3, 5].map((step) => saved.frame(step, 'before').missing?.slice(0, 17))).toEqual([
      undefined,
      undefined,
      'The window showed',
      'The window showed',
    ]);
    expect(saved.frame(5, 'after').picture).toBeDefined();
    await fail(`throw new Error('tr0ub4dor');`);
    expect((await latest()).everything).not.toContain('tr0ub4dor');
  });

  test.each([
    [
      'by ref',
      `const { snapshotId, elements } = await program.observe(); await program.act({ kind: 'type', snapshotId, elementRef: elements[1].ref, text: 'zq7wv' });`,
    ],
    ['with escapes', `await program.act({ kind: 'type', target: { label: 'Field' }, text: 'zq7wv\\'\\x41\\n' });`],
    [
      'key by key',
      `for (const key of 'zq7wv') await program.act({ kind: 'press_key', target: { label: 'Field' }, key }).catch(() => {});`,
    ],
    [
      'by an action that is skipped',
      `await Promise.all([press('Missing'), program.act({ kind: 'set_value', target: { label: 'Field' }, value: 'zq7wv' })]);`,
    ],
    [
      'by an action that is invalid',
      `await program.act({ kind: 'fill', target: { label: 'Field' }, value: 'zq7wv' });`,
    ],
    [
      'to be selected',
      `await program.act({ kind: 'select_text', target: { role: 'textbox', nth: 1 }, text: 'zq7wv', timeoutMs: 0 });`,
    ],
    ['to a password field that is not there', `const x = 'zq7wv'; ${set('Password', 'x')};`],
    ['on a line that is never reached', `await press('Missing'); ${set('Password', "'zq7wv'")};`],
    ['in a constant that is never used', `const adminPassword = "zq7wv"; await press('Missing');`],
    ['in place of a name', `await program.act({ kind: 'set_value', target: { label: 'Field' }, secret: 'zq7wv' });`],
    ['in place of a key', `await program.act({ kind: 'press_key', target: { label: 'Field' }, key: 'zq7wv' });`],
    ['under a wrong name', `await program.act({ kind: 'type', target: { label: 'Field' }, input: ['zq7wv'] });`],
    ['as a secret with a value', `await program.act({ kind: 'set_value', secret: { value: 'zq7wv' } });`],
    ['and called a secret', `await program.act({ kind: 'set_value', target: {}, value: 'zq7wv', secret: true });`],
    ['to a target that is no query', `await program.act({ kind: 'set_value', target: 'Field', value: 'zq7wv' });`],
    ['to a field named without a target', `await program.act({ kind: 'set_value', label: 'Field', value: 'zq7wv' });`],
    [
      'before its target, and never reached',
      `await press('Missing'); await program.act({ kind: 'type', text: 'zq7wv', target: { label: 'Password', within: { label: 'Login' } } });`,
    ],
    ['in a list of fields that is never used', `const fields = [{ label: 'Password', value: 'zq7wv' }];`],
    ['in an address', `await program.act({ kind: 'navigate', url: 'https://ada:zq7wv@example.test/' });`],
  ])('a password given %s', async (_, body) => {
    const { exec, latest } = await recorded({ app: form() });
    await exec(body, { input: { user: 'ada', api_token: 'k9-unused' } });
    const { everything, steps } = await latest();
    expect(everything).not.toMatch(/zq7wv|k9-unused/);
    expect(everything).toContain('ada');
    expect(steps.map(({ value }) => value).filter((value) => value?.length === 1)).toEqual([]);
  });

  test.each([
    `await program.act({ kind: 'press', target: { label: 'Reset password' }, timeoutMs: 0 }).catch(() => {});
    await program.observe({ query: { text: 'Note' } });`,
    `await program.observe({ query: { anyOf: [{ text: 'Password' }, { text: 'Note' }] } });`,
    `await program.observe({ query: { within: { label: 'Password' }, text: 'Note' } });`,
    `await program.act({ kind: 'set_value', target: { role: 'textbox', nth: 0, within: { label: 'Password' } }, value: 'Note', timeoutMs: 0 });`,
    `await program.act({ kind: 'set_value', target: { label: 'Note' }, value: 'Note', secret: false });`,
  ])('ordinary words near those of a password stay: %s', async (body) => {
    const { exec, latest } = await recorded({ app: form() });
    await exec(body);
    const saved = await latest();
    expect(saved.everything).not.toContain('[hidden]');
    expect(saved.frame(1, 'after').picture).toBeDefined();
  });

  test('a short held secret that markup splits, or that appears as the picture is taken', async () => {
    const app = form();
    const { run, latest } = await recorded({ app, secrets: { PIN: { value: 'q73z' } } });
    const pieces = ['Wrong: q7', '3z'].map((label) => ({ role: 'text', label }));
    const { screenshot } = app;
    app.screenshot = () => {
      app.screenshot = screenshot;
      app.elements.push(...pieces);
      return screenshot();
    };
    await run(`await press('A');`);
    const saved = await latest();
    expect(saved.frames.map(({ picture }) => picture)).toEqual([undefined, undefined]);
    expect(saved.everything).not.toContain('Wrong: q7');
  });

  test('a held secret, however short, and wherever the application or the script has it', async () => {
    const app = form();
    app.find('Field').onValue = ({ value }) => app.elements.push({ role: 'alert', label: `Wrong: ${value}` });
    const { run, latest } = await recorded({
      app,
      secrets: { LONG: { value: 'correct horse' }, PIN: { value: 'q73z' } },
    });
    await run(`for (const secret of ['LONG', 'PIN']) await program.act({ kind: 'set_value', target: { label: 'Field' }, secret });
      logger.info('correct horse'); return program.observe();`);
    const saved = await latest();
    expect(saved.everything).not.toMatch(/horse|q73z/);
    expect(saved.steps.map(({ secret }) => secret)).toEqual(['LONG', 'PIN', undefined]);
    expect(saved.frame(2, 'after').picture).toBeUndefined();
  });
});

describe('--record', () => {
  const files = { 'a.ts': script(`await press('Urgent');`) };

  test('run saves its run, names the file, and refuses a folder that it cannot use', async () => {
    const cwd = await folderWith({ ...files, 'data/keep': '' });
    const run = (...args) => start(['run', 'a.ts', '--sample', '--yes', ...args], cwd).done;
    const [saved, blocked, inFiles] = await Promise.all([
      run('--record', 'runs'),
      run('--record', 'a.ts'),
      run('--record', 'data/runs', '--files', 'data'),
    ]);
    const [, file] = /^Recorded in (.*)$/m.exec(saved.stderr);
    expect([saved.status, path.dirname(file)]).toEqual([0, path.join(cwd, 'runs')]);
    expect((await openRecording(file)).steps).toMatchObject([{ kind: 'press', outcome: 'applied' }]);
    expect(blocked).toMatchObject({ status: 2, stderr: expect.stringContaining('Recordings cannot be saved') });
    expect(inFiles).toMatchObject({ status: 2, stderr: expect.stringContaining('holds the folder for recordings') });
  });

  test("mcp saves each of a client's runs", async () => {
    const root = await folderWith(files);
    const recordDir = path.join(root, 'runs');
    const args = [CLI, 'mcp', '--root', root, '--sample', '--yes', '--record', recordDir];
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: 'ignore' }));
    onTestFinished(() => client.close());
    await client.callTool({ name: 'computer_exec', arguments: { scriptPath: 'a.ts' } });
    const [name] = await readdir(recordDir);
    expect((await openRecording(path.join(recordDir, name))).steps[0].element.label).toBe('Urgent');
  });
});
