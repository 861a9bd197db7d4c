import { execFileSync } from 'node:child_process';
import { mkdir, mkdtemp, realpath, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadGraph } from './load-graph.ts';
import { parseModule } from './parse.ts';
import { ScriptRoot } from './script-root.ts';

const RUN = 'export const run = () => 1;';
const KiB = 1024;

/** A root, in a folder that also holds whatever is named `../…`. A `{ link }` is a symbolic link. */
async function rootWith(files) {
  const parent = await realpath(await mkdtemp(path.join(tmpdir(), 'loader-test-')));
  onTestFinished(() => rm(parent, { recursive: true }));
  const root = path.join(parent, 'root');
  await mkdir(root);
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(root, name);
    await mkdir(path.dirname(file), { recursive: true });
    await (typeof content.link === 'string' ? symlink(content.link, file) : writeFile(file, content));
  }
  return root;
}

/** The ids of the graph's modules, or the error. */
const loadFrom = (scriptRoot, scriptPath = 'main.ts') =>
  loadGraph({ scriptRoot, scriptPath, parse: parseModule }).then(
    ({ modules }) => modules.map(({ id }) => id),
    ({ code, message, location }) => ({ code, message, location }),
  );
const load = async (files, scriptPath = undefined) => loadFrom(await rootWith(files), scriptPath);
const importing = (...specifiers) => `${specifiers.map((name) => `import '${name}';\n`).join('')}${RUN}`;

describe('the graph', () => {
  test('holds each real file once, through cycles, links and dynamic imports', async () => {
    const files = {
      'main.ts': `${importing('./lib/a.js', './link.ts')} () => import(\`./..late é.mjs\`);`,
      'lib/a.js': `import '../main.ts'; import './b.ts';`,
      'lib/b.ts': `import './a.js';`,
      'link.ts': { link: 'lib/b.ts' },
      '..late é.mjs': '',
    };
    expect(await load(files)).toEqual(['main.ts', 'lib/a.js', 'lib/b.ts', '..late é.mjs']);
  });

  test.each([
    `import type { A } from 'pkg';`,
    `import { type A, type B } from 'node:fs';`,
    `export { type A } from './absent.ts';`,
    `export type * from 'pkg';`,
    `type A = import('pkg').A;`,
    `// import 'pkg';\nconst text = "import('pkg')";`,
    'declare enum A { B }\nnamespace Types { export type A = 1; }',
    '\uFEFF#!/usr/bin/env node\r\ntype A = 1;\r',
  ])('%j loads nothing more', async (line) => {
    expect(await load({ 'main.ts': `${line}\n${RUN}` })).toEqual(['main.ts']);
  });

  test('the root, and an absolute entry, may be named through a link', async () => {
    const root = await rootWith({ 'main.ts': RUN, '../alias': { link: 'root' } });
    const alias = path.join(root, '../alias');
    expect(await loadFrom(alias, path.join(root, 'main.ts'))).toEqual(['main.ts']);
    expect(await loadFrom(root, path.join(alias, 'main.ts'))).toEqual(['main.ts']);
    expect((await loadFrom(alias, path.join(alias, 'absent.ts'))).code).toBe('script_not_found');
  });
});

describe('the root', () => {
  test.each([
    ['a parent path', '../out/x.ts', {}],
    ['a path with no extension', '../out/x', {}],
    ["a neighbour that starts with the root's name", '../root-two/x.ts', {}],
    ['a linked file', './x.ts', { 'x.ts': { link: '../out/x.ts' } }],
    ['a linked folder', './lib/x.ts', { lib: { link: '../out' } }],
    ['a chain of links', './x.ts', { 'x.ts': { link: 'y.ts' }, 'y.ts': { link: '../out/x.ts' } }],
    ['a link that goes out and comes back', './x.ts', { 'x.ts': { link: '../out/../root/y.ts' }, 'y.ts': RUN }],
    [
      'a link that climbs from a linked folder',
      './x.ts',
      { 'x.ts': { link: 'lib/../x.ts' }, lib: { link: '../out/in' } },
    ],
  ])('%s is refused alike whether or not anything is there', async (_name, specifier, links) => {
    const inside = { 'main.ts': importing(specifier), ...links };
    const outside = { '../out/x.ts': RUN, '../out/in/y.ts': '', '../root-two/x.ts': RUN };
    for (const entry of ['main.ts', specifier]) {
      const error = await load({ ...inside, ...outside }, entry);
      expect(error.code).toBe('path_escape');
      expect(error.message).not.toContain(tmpdir());
      expect(await load(inside, entry)).toEqual(error);
    }
  });

  test.each(['absent/../a.ts', 'a.ts/../a.ts', 'a.ts/', 'a.ts/.'])(
    'a link to %s is broken, as for the system',
    async (link) => {
      const error = await load({ 'a.ts': RUN, 'main.ts': { link } });
      expect(error).toMatchObject({ code: 'script_not_found', message: expect.stringContaining('broken link') });
    },
  );

  test('a folder, a pipe and a loop of links are not read', async () => {
    const root = await rootWith({ 'folder.ts/x': '', 'loop.ts': { link: 'loop.ts' } });
    const pipes = process.platform === 'win32' ? [] : ['pipe.ts'];
    for (const name of pipes) execFileSync('mkfifo', [path.join(root, name)]);
    for (const name of ['folder.ts', ...pipes]) expect((await loadFrom(root, name)).message).toContain('regular file');
    expect((await loadFrom(root, 'loop.ts')).code).toBe('path_escape');
  });

  test.each([
    ['lib/x.ts', '../../out/x.ts'],
    ['lib', '../out'],
  ])('nothing is read if %s is swapped for a link after the check', async (swapped, link) => {
    const folder = await rootWith({ 'lib/x.ts': 'inside', '../out/x.ts': 'outside' });
    const root = await ScriptRoot.open(folder);
    const checked = await root.locate(path.join(folder, 'lib/x.ts'));
    expect(String(await root.read(checked.path, 100))).toBe('inside');
    await rename(path.join(folder, swapped), path.join(folder, 'moved'));
    await symlink(link, path.join(folder, swapped));
    expect(await root.read(checked.path, 100).catch(() => undefined)).toBeUndefined();
  });
});

describe('limits', () => {
  const padded = (source, bytes) => `${source}//é${'x'.repeat(bytes - source.length - 4)}`;
  const modules = (count) => {
    const helpers = Array.from({ length: count - 1 }, (_, index) => `./h${index}.ts`);
    return { 'main.ts': importing(...helpers), ...Object.fromEntries(helpers.map((name) => [name, ''])) };
  };
  const total = (bytes) => ({
    'main.ts': padded(importing('./a.ts', './b.ts'), 200 * KiB),
    'a.ts': padded(`import './b.ts';`, 200 * KiB),
    'b.ts': padded('', bytes - 400 * KiB),
  });

  test.each([
    [32, 'modules', modules],
    [256 * KiB, 'bytes for one file', (bytes) => ({ 'main.ts': padded(RUN, bytes) })],
    [512 * KiB, 'bytes in total', total],
  ])('%i %s load, and one more does not', async (limit, unit, filesOf) => {
    expect(await load(filesOf(limit))).toContain('main.ts');
    const message = expect.stringContaining(`${limit} ${unit}`);
    expect(await load(filesOf(limit + 1))).toMatchObject({ code: 'source_limit', message });
  });
});

describe('a refusal names the cause, the place and the fix', () => {
  test.each([
    [`import './press.js';`, 'script_not_found', 8, /does not exist\. Write "\.\/press\.ts"/],
    [`import './press';`, 'import_refused', 8, /no file extension\. Write "\.\/press\.ts"/],
    [`import './absent.ts';`, 'script_not_found', 8, /does not exist.*relative to the importing file/],
    [`import './data.json';`, 'import_refused', 8, /not a \.ts, \.js or \.mjs file/],
    [`import './disguised.ts';`, 'import_refused', 8, /not a \.ts, \.js or \.mjs file/],
    [`import 'lodash';`, 'import_refused', 8, /"lodash" cannot be imported.*import type/],
    [`import {} from 'node:fs';`, 'import_refused', 16, /"node:fs" cannot be imported/],
    [`export * from 'data:text/javascript,';`, 'import_refused', 15, /cannot be imported/],
    [`import('/press.ts');`, 'import_refused', 8, /absolute paths/],
    [`import('./' + name);`, 'import_refused', 8, /computed.*as a string/],
    [`import { Shape } from './press.ts';`, 'syntax_error', 23, /no value named "Shape".*import type/],
    ['enum A { B }', 'syntax_error', 1, /enum is not erasable.*as const/],
    ['\t"語😀"; enum A { B }', 'syntax_error', 9, /enum is not erasable/],
    ['namespace A { export const b = 1; }', 'syntax_error', 1, /namespace.*Use an object/],
    ['class A { constructor(private b) {} }', 'syntax_error', 31, /parameter property.*Declare the field/],
    [`import a = require('a');`, 'syntax_error', 1, /not erasable.*Use `import`/],
    ['const a = <number>b;', 'syntax_error', 11, /value as Type/],
    ['const a = ;', 'syntax_error', 11, /expected/i],
  ])('%s', async (line, code, column, words) => {
    const error = await load({
      'main.ts': `\uFEFF${RUN}\r\n${line}`,
      'press.ts': 'export interface Shape {}',
      'data.json': '{}',
      'disguised.ts': { link: 'data.json' },
    });
    expect(error).toEqual({
      code,
      message: expect.stringMatching(words),
      location: { file: 'main.ts', line: 2, column },
    });
    expect(error.message.startsWith(`main.ts:2:${column}: `)).toBe(true);
  });

  test.each([
    ['a.ts', 'function run() {}', 'script_error', /^a\.ts:1:1: .*no export named `run`.*export async function run/],
    ['a.ts', '\nexport default function run() {}', 'script_error', /^a\.ts:2:1: .*default export/],
    ['a.js', 'export const run = (a: number) => a;', 'syntax_error', /rename it to \.ts/],
    ['a.ts', Buffer.from(`\uFEFF${RUN}`, 'utf16le'), 'syntax_error', /Save it as UTF-8/],
    ['a.cjs', RUN, 'import_refused', /not a \.ts, \.js or \.mjs file/],
  ])('an entry %s that cannot run (%#)', async (name, source, code, words) => {
    expect(await load({ [name]: source }, name)).toMatchObject({ code, message: expect.stringMatching(words) });
  });

  test('inline source is told to go into a file', async () => {
    expect((await load({}, RUN)).message).toContain('save it to a file');
  });
});
