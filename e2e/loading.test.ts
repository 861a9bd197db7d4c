import { symlink } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, host, script } from './fixture.ts';

async function execute(files, entry = 'main.ts') {
  const { runner, pressed } = await host({ files });
  const outcome = await runner.execute(entry).catch((error) => error);
  return { outcome, pressed };
}

describe('scripts that run', () => {
  test('TypeScript, JavaScript and .mjs helpers, shared, in a cycle and imported late', async () => {
    const { outcome, pressed } = await execute({
      'main.ts': `import type { ComputerScriptRun } from '@agimon-ai/doompi-computer-use';
        import { type Stats } from 'node:fs';
        export { type Absent } from './absent.ts';
        import { even } from './lib/even.ts';
        import { count } from './count.js';
        export const run: ComputerScriptRun = async ({ context: { program } }) => {
          const { press } = await import('./lib/press.mjs');
          await press(program, 'B' satisfies string);
          return [even(4), count()];
        };`,
      'lib/even.ts': `import { odd } from './odd.ts'; export const even = (n: number): boolean => n === 0 || odd(n - 1);`,
      'lib/odd.ts': `import { even } from './even.ts'; export const odd = (n: number) => n !== 0 && even(n - 1);`,
      'lib/press.mjs': `import { count } from '../count.js';
        export const press = (program, label) => (count(), program.act({ kind: 'press', target: { label } }));`,
      'count.js': 'let calls = 0; export const count = () => ++calls;',
    });
    expect(outcome.result).toEqual([true, 2]);
    expect(pressed()).toEqual(['B']);
  });

  test.each(['mes scripts/café (1) #2%20.ts', 'a.js', 'a.mjs'])(
    '%s, saved with a byte-order mark, a shebang and CRLF',
    async (entry) => {
      const source = '\uFEFF#!/usr/bin/env node\r\nexport const run = () => `é\r\n😀`;\r\n';
      expect((await execute({ [entry]: source }, entry)).outcome.result).toBe('é\n😀');
    },
  );

  test('a re-exported run, after a top-level await', async () => {
    const files = { 'main.ts': `export * from './b.ts';`, 'b.ts': 'const n = await 7; export const run = () => n;' };
    expect((await execute(files)).outcome.result).toBe(7);
  });

  test('an edited script runs as it is now', async () => {
    const { run } = await host();
    expect([(await run('return 1;')).result, (await run('return 2;')).result]).toEqual([1, 2]);
  });
});

describe('the whole graph is checked before any action', () => {
  test.each([
    ['a package', `import 'lodash';`, 'import_refused'],
    ['a computed import', `export const load = (name) => import(name);`, 'import_refused'],
    ['a missing file', `import './absent.ts';`, 'script_not_found'],
    ['an enum', 'enum Colour { Red }', 'syntax_error'],
    ['a missing export', `import { absent } from './main.ts';`, 'syntax_error'],
    ['a path out of the root', `import '../outside.ts';`, 'path_escape'],
  ])('%s in a helper that is imported last', async (_name, line, code) => {
    const { outcome, pressed } = await execute({
      'main.ts': script(`await press('A'); await import('./late.ts');`),
      'late.ts': `\n${line}`,
    });
    expect(outcome).toMatchObject({ code, completedActions: 0, location: { file: 'late.ts', line: 2 } });
    expect(pressed()).toEqual([]);
  });

  test('a helper that is a link out of the root', async () => {
    const outside = await folderWith({ 'secret.ts': `export default 'hunter2';` });
    const { root, fail, pressed } = await host();
    await symlink(path.join(outside, 'secret.ts'), path.join(root, 'link.ts'));
    const error = await fail(`await press('A'); return import('./link.ts');`);
    expect(error.code).toBe('path_escape');
    expect(JSON.stringify(error)).not.toContain(outside);
    expect(pressed()).toEqual([]);
  });
});

describe('errors point at the original source', () => {
  test('in a helper with types, a shebang, CRLF and an awkward name', async () => {
    const file = 'mes outils/é (1).ts';
    const { outcome } = await execute({
      'main.ts': `import { check } from './${file}';\nexport const run = () => [check(null)];`,
      [file]: [
        '\uFEFF#!/usr/bin/env node',
        'interface Shape {',
        '  größe: number;',
        '}',
        'export function check(shape: Shape): number {',
        '  const é: "😀" | "é" = "é"; return shape.größe;',
        '}',
      ].join('\r\n'),
    });
    expect(outcome).toMatchObject({ code: 'script_error', location: { file, line: 6 } });
    expect(outcome.message).toContain('TypeError');
  });

  test('while a module is being evaluated', async () => {
    const { outcome } = await execute({
      'main.ts': `import './b.ts'; export const run = () => 1;`,
      'b.ts': `type A = 1;\nthrow new Error('early');`,
    });
    expect(outcome).toMatchObject({ code: 'script_error', message: 'early', location: { file: 'b.ts', line: 2 } });
  });

  test('at the operation whose error was let through', async () => {
    const { fail } = await host();
    const error = await fail(`\nawait program.sleep('soon');`);
    expect(error).toMatchObject({ code: 'invalid_action', location: { file: 'main.ts', line: 4 } });
  });

  test('at a run that is not a function', async () => {
    const { outcome } = await execute({ 'main.ts': '\nexport const run = 1;' });
    expect(outcome).toMatchObject({ code: 'script_error', location: { file: 'main.ts', line: 2 } });
    expect(outcome.message).toContain('is not a function');
  });
});
