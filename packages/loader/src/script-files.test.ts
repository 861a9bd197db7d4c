import { link, mkdir, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ScriptFiles } from './script-files.ts';

async function rootWith(contents) {
  const outside = await mkdtemp(path.join(tmpdir(), 'script-files-'));
  onTestFinished(() => rm(outside, { recursive: true }));
  const at = (name) => path.join(outside, 'root', name);
  for (const [name, content] of Object.entries(contents)) {
    await mkdir(path.dirname(at(name)), { recursive: true });
    await writeFile(at(name), content);
  }
  return { files: await ScriptFiles.open(at('.'), 100), at };
}

test('lists scripts, and nothing hidden, installed or linked', async () => {
  const { files, at } = await rootWith({
    'b.ts': '',
    'a/c.mjs': '',
    'notes.txt': '',
    '.git/d.js': '',
    'node_modules/e.js': '',
    '../out.ts': '',
  });
  await symlink('..', at('up'));
  expect(await files.list()).toEqual({ paths: ['a/c.mjs', 'b.ts'], truncated: false });
});

test('a file from Windows keeps its mark and line ends through an edit', async () => {
  const { files, at } = await rootWith({ 'a.ts': '\uFEFFone\r\ntwo\r\n' });
  const { source, version } = await files.read('a.ts');
  expect(source).toBe('one\ntwo\n');
  await files.save('a.ts', `${source}é\n`, version);
  expect(await readFile(at('a.ts'), 'utf8')).toBe('\uFEFFone\r\ntwo\r\né\r\n');
});

test('a save never loses what someone else wrote', async () => {
  const { files, at } = await rootWith({ 'a.ts': 'one' });
  const { version } = await files.read('a.ts');
  const saves = await Promise.allSettled([
    files.save('a.ts', 'two', version),
    files.save('a.ts', 'three', version),
    files.save('a.ts', 'four'),
  ]);
  expect(saves.map(({ reason }) => reason?.code)).toEqual([undefined, 'changed', 'exists']);
  expect([await readdir(at('.')), await readFile(at('a.ts'), 'utf8')]).toEqual([['a.ts'], 'two']);
});

test('no link carries a save out of the root', async () => {
  const { files, at } = await rootWith({ 'a.ts': '', '../kept.ts': 'kept' });
  await symlink('../new.ts', at('dangling.ts'));
  await link(at('../kept.ts'), at('hard.ts'));
  await expect(files.save('dangling.ts', 'x')).rejects.toMatchObject({ code: 'path_escape' });
  await files.save('hard.ts', 'x', (await files.read('hard.ts')).version);
  expect([await readdir(at('..')), await readFile(at('../kept.ts'), 'utf8')]).toEqual([['kept.ts', 'root'], 'kept']);
});

test.each([
  ['package.json', 'x', /must end in/],
  ['.husky/a.js', 'x', /hidden/],
  ['node_modules/a/index.js', 'x', /node_modules/],
  ['a\nb.ts', 'x', /not a file name/],
  ['a.ts/b.ts', 'x', /cannot be saved/],
  ['big.ts', 'é'.repeat(51), /over the limit of 100 bytes/],
])('saving %j is refused with the cause', async (name, source, message) => {
  const { files, at } = await rootWith({ 'a.ts': '' });
  await expect(files.save(name, source)).rejects.toThrow(message);
  expect(await readdir(at('.'))).toEqual(['a.ts']);
});

test('a file that is not UTF-8 is not opened, so a save cannot garble it', async () => {
  const { files } = await rootWith({ 'a.ts': Buffer.from('\uFEFFé', 'utf16le') });
  await expect(files.read('a.ts')).rejects.toThrow(/not UTF-8/);
});
