import { writeFileSync } from 'node:fs';
import { mkdir, readdir, readFile, symlink } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, host } from './fixture.ts';

/** A grant on the folder `files`, which has `outside` beside it. */
async function withFolder(files = {}, options = {}) {
  const inside = Object.entries(files).map(([name, text]) => [`files/${name}`, text]);
  const parent = await folderWith({ 'outside/private.json': '"private"', ...Object.fromEntries(inside) });
  const filesDir = path.join(parent, 'files');
  await mkdir(filesDir, { recursive: true });
  const at = (name) => path.join(filesDir, name);
  const granted = await host({ filesDir, ...options } as never);
  return { ...granted, parent, filesDir, at, read: (name) => readFile(at(name), 'utf8') };
}

describe('inputPath and resultPath', () => {
  test.each(['text', 'json'])('carry rows in and out, and the %s format shows none of them', async (format) => {
    const { exec, read } = await withFolder({ 'in.csv': 'Émile;1,5\r\nZoe;2\r\n' }, { format });
    const { text, details } = await exec(
      `return input.map(([name, price]) => ({ name, price: Number(price.replace(',', '.')) }));`,
      { inputPath: 'in.csv', resultPath: 'out.csv', input: null },
    );
    expect(await read('out.csv')).toBe('\ufeffname,price\r\nÉmile,1.5\r\nZoe,2\r\n');
    expect(details).toMatchObject({ result: null, resultFile: { name: 'out.csv', bytes: 34, rows: 2 } });
    expect(text).toContain('"out.csv"');
    expect(text).not.toContain('Zoe');
  });

  test('are opened in the turn of their call, so that it reads what the one before wrote', async () => {
    const { exec, call, read } = await withFolder();
    await exec('return [...input, input.length];', { input: [], resultPath: '1.json' });
    const next = (n) =>
      call('computer_exec', { scriptPath: 'main.ts', inputPath: `${n}.json`, resultPath: `${n + 1}.json` });
    await Promise.all([next(1), next(2)]);
    expect(await read('3.json')).toBe('[0,1,2]\n');
  });

  test('are refused before the script runs, each for its cause', async () => {
    const files = { 'in.json': '1', 'in.xlsx': '', '.env.json': '1', 'huge.csv': 'a,b\n'.repeat(300_000) };
    const { exec, at, pressed, parent, read } = await withFolder(files);
    await symlink('../outside', at('out'));
    await symlink('../outside/new.json', at('dangling.json'));
    const escaping = [
      '../outside/private.json',
      'out/private.json',
      at('in.json'),
      '.env.json',
      'dangling.json',
      '../x',
    ];
    const cases = [
      ...escaping.flatMap((name) => [
        [{ inputPath: name }, 'path_escape', /leads outside/],
        [{ resultPath: name }, 'path_escape', /leads outside/],
      ]),
      [{ inputPath: 'none.csv' }, 'not_found', /It holds .*"in.json"/],
      [{ inputPath: 'in.xlsx' }, 'invalid_input', /must end in .csv/],
      [{ inputPath: 'huge.csv' }, 'input_limit', /262144 bytes.* host .*maxInputBytes \(--max-input-bytes\)/],
      [{ inputPath: 'in.json', input: 1 }, 'invalid_input', /not both/],
      [{ resultPath: 'in.json' }, 'invalid_input', /already exists/],
      [{ resultPath: 'new.txt' }, 'invalid_input', /must end in .csv/],
      [{ resultPath: 'none/new.csv' }, 'invalid_input', /folder that does not exist/],
    ];
    for (const [args, code, message] of cases as never[][]) {
      const { details } = await exec(`await press('A');`, args);
      expect({ args, ...details }).toMatchObject({ args, code, message: expect.stringMatching(message) });
    }
    expect([pressed(), await read('in.json')]).toEqual([[], '1']);
    expect(await readdir(path.join(parent, 'outside'))).toEqual(['private.json']);
  });

  test('need a live grant that names the folder', async () => {
    const { exec, session, app, parent } = await withFolder({ 'in.json': '1' });
    const codes = async () => [
      (await exec('', { inputPath: 'in.json' })).details.code,
      (await exec('', { resultPath: 'out.json' })).details.code,
    ];
    for (const filesDir of [undefined, path.join(parent, 'outside')]) {
      await session.request(app, { filesDir });
      expect(await codes()).toEqual(['outside_grant', 'outside_grant']);
    }
    session.stop();
    expect(await codes()).toEqual(['no_grant', 'no_grant']);
  });

  test('are not offered without filesDir, and are then refused with what is missing', async () => {
    const { tools, exec } = await host();
    expect(Object.keys(tools[0].inputSchema.properties).filter((name) => name.endsWith('Path'))).toEqual([
      'scriptPath',
    ]);
    expect((await exec('', { resultPath: 'out.csv' })).text).toContain('filesDir (--files DIR)');
  });

  test('hide a held secret from the script, however the file writes it', async () => {
    const files = { 'a.csv': 'ada,"open ""up"", sesame"\n', 'a.json': '{"open \\"up\\", sesam\\u0065":1}' };
    const { exec } = await withFolder(files, { secrets: { WORD: { value: 'open "up", sesame' } } });
    const { details } = await exec('return input;', { inputPath: 'a.csv' });
    expect(details).toMatchObject({
      result: [['ada', '[hidden]']],
      warnings: [expect.stringContaining('held secret')],
    });
    expect((await exec('return input;', { inputPath: 'a.json' })).details.result).toEqual({ '[hidden]': 1 });
    const failed = await exec("throw new Error('Wrong password');", { inputPath: 'a.csv' });
    expect(failed.text).toMatch(/^Failed .*\nWarning: [^\n]*held secret/s);
  });
});

describe('a result that cannot be saved stays in the report of a run that is done', () => {
  test('when it is no table', async () => {
    const { exec, filesDir } = await withFolder();
    const input = [{ id: 1, tags: ['x'] }];
    const { isError, details, text } = await exec(`await press('A'); return input;`, { input, resultPath: 'out.csv' });
    expect([isError, details.result, details.resultFile]).toEqual([undefined, input, undefined]);
    expect(text).toMatch(/not saved as "out.csv".* Row 1 .* column "tags"/);
    expect(await readdir(filesDir)).toEqual([]);
  });

  test('when its name is taken during the run', async () => {
    const { exec, runner, at, read } = await withFolder();
    runner.onTrace(({ type }) => type === 'operation_started' && writeFileSync(at('out.csv'), 'mine'));
    const { details } = await exec(`await press('A'); return [[1]];`, { resultPath: 'out.csv' });
    expect(details).toMatchObject({ result: [[1]], warnings: [expect.stringContaining('already exists')] });
    expect(await read('out.csv')).toBe('mine');
  });

  test('when the grant has ended', async () => {
    const { run, session, filesDir } = await withFolder();
    const report = await run(`await press('A'); logger.info('done'); return [[1]];`, {
      resultPath: 'out.csv',
      onLog: () => session.stop(),
    } as never);
    expect(report).toMatchObject({ result: [[1]], warnings: [expect.stringContaining('Control was stopped')] });
    expect(await readdir(filesDir)).toEqual([]);
  });
});
