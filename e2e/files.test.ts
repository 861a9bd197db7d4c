import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, readdir, readFile, symlink, truncate, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { createLocalSession } from '@computer-exec/grants';
import { serveComputerMcp } from '@computer-exec/hosts/mcp';
import { MemoryApp } from '@computer-exec/testing';
import { createComputerTools } from '@computer-exec/tool';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { start } from './cli.ts';
import { folderWith, host, script } from './fixture.ts';
import { deferred } from './timing.ts';

const MIB = 1024 * 1024;

/** A grant on the folder `files`, which has `outside` beside it. */
async function withFolder(files = {}) {
  const inside = Object.entries({ 'a.txt': 'first', ...files }).map(([name, text]) => [`files/${name}`, text]);
  const parent = await folderWith({ 'outside/private.txt': 'private', ...Object.fromEntries(inside) });
  const filesDir = path.join(parent, 'files');
  const got = [];
  const onFiles = (given) => got.push(...given.map(({ name, bytes }) => [name, String(bytes)]));
  const app = new MemoryApp({ elements: [{ role: 'button', label: 'Attach', multiple: true, onFiles }] });
  const granted = await host({ app, filesDir } as never);
  const upload = (...names) =>
    granted.runner
      .act({ kind: 'upload', target: { label: 'Attach' }, files: names, timeoutMs: 0 })
      .catch((error) => error);
  const at = (name) => path.join(filesDir, name);
  return { ...granted, app, parent, filesDir, got, upload, at, listed: async () => (await readdir(filesDir)).sort() };
}

describe('the folder', () => {
  test('is shown to the person by its real path, and to a script by the names of its files', async () => {
    const many = Array.from({ length: 150 }, (_, index) => [`real/many/${index}`, '']);
    const parent = await folderWith({
      'real/b.txt': '',
      'real/.env': '',
      'real/.git/config': '',
      ...Object.fromEntries(many),
    });
    await symlink('real', path.join(parent, 'link'));
    const confirm = vi.fn(() => true);
    const session = createLocalSession({ confirm });
    onTestFinished(() => session.close());
    await session.request(new MemoryApp(), { filesDir: path.join(parent, 'link') });
    expect(confirm.mock.calls[0]).toMatchObject([{ filesDir: path.join(parent, 'real') }, {}]);
    const { files } = (await session.client.observe()).grant;
    expect([files.length, files.filter((name) => !name.startsWith('many/'))]).toEqual([100, ['b.txt']]);
  });

  test('must exist, or nobody is asked', async () => {
    const parent = await folderWith({ file: '' });
    const confirm = vi.fn(() => true);
    for (const filesDir of ['', path.join(parent, 'none'), path.join(parent, 'file')]) {
      const asking = createLocalSession({ confirm }).request(new MemoryApp(), { filesDir });
      await expect(asking).rejects.toMatchObject({ code: 'invalid_input' });
    }
    expect(confirm).not.toHaveBeenCalled();
  });

  test('is refused to a host if it is or holds the script root or an allowlisted script', async () => {
    const parent = await folderWith({ 'scripts/a.ts': '', 'files/trusted.ts': '' });
    const [scriptRoot, filesDir] = [path.join(parent, 'scripts'), path.join(parent, 'files')];
    await symlink(scriptRoot, path.join(parent, 'alias'));
    const { client } = createLocalSession({ confirm: () => true });
    const create = (options) => () => createComputerTools({ client, scriptRoot, ...options });
    expect(create({ filesDir: parent })).toThrow('holds the script root');
    expect(create({ filesDir: path.join(parent, 'alias') })).toThrow('is the script root');
    for (const name of ['trusted.ts', 'not-yet.ts'])
      expect(create({ filesDir, allowedScriptPaths: [path.join(filesDir, name)] })).toThrow(
        'holds an allowlisted script',
      );
    const open = vi.fn();
    await expect(serveComputerMcp({ open, scriptRoot, filesDir: parent })).rejects.toThrow('holds the script root');
    expect(open).not.toHaveBeenCalled();
  });

  test.each([
    [['run', 'a.ts', '--sample', '--files', '.'], 'is the script root'],
    [['mcp', '--sample', '--files', 'none'], 'does not exist'],
    [
      ['observe', '--url', 'http://localhost:1', '--profile', 'files/profile', '--files', 'files'],
      "holds the browser's profile",
    ],
  ])('is a usage error in %j', async (args, why) => {
    const { status, stderr } = await start([...args, '--yes'], await folderWith({ 'files/a': '' })).done;
    expect([status, stderr]).toEqual([2, expect.stringContaining(why)]);
  });

  test('may lie in the script root, where no download becomes a script', async () => {
    const root = await folderWith({ 'files/a.txt': '' });
    const app = new MemoryApp();
    const { runner } = await host({ app, scriptRoot: root, filesDir: path.join(root, 'files') } as never);
    app.download('page.js', script('return 1'));
    const [{ name, state }] = (await runner.observe()).downloads;
    expect([name, state]).toEqual(['page.js.txt', 'done']);
    await expect(runner.execute(`files/${name}`)).rejects.toMatchObject({ code: 'import_refused' });
  });
});

describe('upload', () => {
  test('takes names in subfolders, in either Unicode form, and links that stay inside', async () => {
    const { upload, got, at, runner } = await withFolder({ ['año/é 日本.txt'.normalize('NFD')]: 'second' });
    await symlink('a.txt', at('latest.txt'));
    const traced = [];
    runner.onTrace((event) => traced.push(event));
    await upload('./a.txt', 'año/é 日本.txt', 'latest.txt');
    expect(got).toEqual([
      ['a.txt', 'first'],
      ['é 日本.txt', 'second'],
      ['latest.txt', 'first'],
    ]);
    expect(JSON.stringify(traced)).toContain('"fileCount":3');
    expect(JSON.stringify(traced)).not.toMatch(/\.txt|first/);
  });

  test('refuses a name that leaves the folder or is hidden, in the same words whether or not the file exists', async () => {
    const { upload, got, at, parent } = await withFolder({ '.env': 'private', '.git/config': 'private' });
    const links = {
      out: '../outside/private.txt',
      nowhere: '../outside/none',
      dir: '../outside',
      env: '.env',
      loop: 'loop',
    };
    for (const [name, target] of Object.entries(links)) await symlink(target, at(name));
    const messages = new Set();
    for (const name of [
      ...[
        '../outside/private.txt',
        '../outside/none',
        '../files/a.txt',
        path.join(parent, 'outside/private.txt'),
        at('a.txt'),
      ],
      ...['.env', '.none', '.git/config', 'dir/private.txt', 'dir/none', ...Object.keys(links)],
    ]) {
      const error = await upload('a.txt', name);
      expect(error, name).toMatchObject({
        code: 'path_escape',
        actions: [{ outcome: 'refused', code: 'path_escape' }],
      });
      messages.add(error.message.replace(JSON.stringify(name), ''));
    }
    expect([messages.size, got]).toEqual([1, []]);
  });

  // Windows does not let a folder be renamed while a file in it is open.
  test.skipIf(process.platform === 'win32')('never sends what a file or its folder is swapped for', async () => {
    const { session, got, parent } = await withFolder({ 'sub/private.txt': 'own' });
    const swap = `const { renameSync: mv, symlinkSync: ln, unlinkSync: rm } = require('fs'); console.log();
      for (;;) for (const [name, target] of [['sub', '../outside'], ['sub/private.txt', '../../outside/private.txt']]) {
        mv(name, 'kept'); ln(target, name); rm(name); mv('kept', name);
      }`;
    const swapper = spawn(process.execPath, ['-e', swap], { cwd: path.join(parent, 'files') });
    await once(swapper.stdout, 'data');
    try {
      for (let tries = 0; tries < 300 || got.length === 0; tries++) {
        const { snapshotId, elements } = await session.client.observe();
        const action = { kind: 'upload', files: ['sub/private.txt'], snapshotId, elementRef: elements[0].ref };
        await session.client.act(action as never).catch(() => {});
      }
    } finally {
      swapper.kill();
      await once(swapper, 'exit');
    }
    expect(new Set(got.map(([, text]) => text))).toEqual(new Set(['own']));
  });

  test('refuses what is missing, is no plain file or is too large, and says why', async () => {
    const { upload, got, at } = await withFolder({ 'sub/b.txt': '', big: '' });
    const hasPipes = process.platform !== 'win32';
    if (hasPipes) execFileSync('mkfifo', [at('pipe')]);
    await truncate(at('big'), 256 * MIB + 1);
    for (const [name, code, why] of [
      ['none.txt', 'not_found', 'It holds "a.txt", "big", "sub/b.txt"'],
      ['sub', 'invalid_action', 'is a folder'],
      hasPipes ? ['pipe', 'invalid_action', 'is not a plain file'] : ['a.txt:stream', 'invalid_action', 'not the name'],
      ['big', 'invalid_action', 'over the limit of 256 MiB'],
    ])
      expect(await upload(name)).toMatchObject({
        code,
        message: expect.stringContaining(why),
        actions: [{ outcome: 'refused' }],
      });
    expect(got).toEqual([]);
  });

  test('with no folder, is refused before any target is looked for, and a download is not saved', async () => {
    const { call, app } = await host();
    const { text } = await call('computer_action', { kind: 'upload', target: { label: 'None' }, files: ['a.txt'] });
    expect(text).toMatch(/--files DIR.*filesDir/);
    app.download('a.txt', '');
    expect((await call('computer_state')).text).toMatch(/not saved.*--files DIR.*filesDir/);
  });
});

describe('a download', () => {
  test('never replaces a file, follows a link or leaves the folder', async () => {
    const { app, runner, at, parent, listed } = await withFolder();
    await symlink('../outside/private.txt', at('link.txt'));
    await symlink('../outside/new.txt', at('new.txt'));
    await mkdir(at('folder'));
    const names = ['a.txt', 'a.txt', 'link.txt', 'new.txt', 'folder', '../x', '.bashrc'];
    for (const [index, name] of names.entries()) app.download(name, `${index}`);
    const { downloads } = await runner.observe();
    const saved = ['a (2).txt', 'a (3).txt', 'link (2).txt', 'new (2).txt', 'folder (2)', 'x', 'bashrc'];
    expect(downloads).toEqual(saved.map((name) => ({ name, bytes: 1, state: 'done' })));
    expect(await listed()).toEqual([...saved, 'a.txt', 'link.txt', 'new.txt', 'folder'].sort());
    const texts = await Promise.all(['a.txt', 'link.txt', ...saved].map((name) => readFile(at(name), 'utf8')));
    expect(texts).toEqual(['first', 'private', ...Object.keys(saved)]);
    expect(await readdir(path.join(parent, 'outside'))).toEqual(['private.txt']);
  });

  /** Starts one that stops half-way, until `finish`. */
  async function halfDone({ app, runner }) {
    const [begun, rest] = [deferred(), deferred()];
    async function* content() {
      yield Buffer.from('half');
      begun.resolve();
      yield await rest.promise;
    }
    app.find('Attach').onPress = () => app.download('slow.txt', content());
    await runner.act({ kind: 'press', target: { label: 'Attach' }, settleMs: 0 });
    await begun.promise;
    return rest.resolve;
  }

  test('is busy while it runs, and takes another name if its own is taken meanwhile', async () => {
    const granted = await withFolder();
    const finish = await halfDone(granted);
    const { runner, at } = granted;
    expect(await runner.observe()).toMatchObject({
      busy: true,
      downloads: [{ name: 'slow.txt', bytes: 4, state: 'running' }],
    });
    await writeFile(at('slow.txt'), 'theirs');
    finish(Buffer.from('!'));
    await expect
      .poll(async () => (await runner.observe()).downloads)
      .toEqual([{ name: 'slow (2).txt', bytes: 5, state: 'done' }]);
    expect(await readFile(at('slow.txt'), 'utf8')).toBe('theirs');
  });

  test('that grows too large, or that the grant ends on, leaves no file', async () => {
    const granted = await withFolder();
    (await halfDone(granted))(Buffer.alloc(256 * MIB));
    await expect
      .poll(() => granted.runner.observe().then(({ busy, downloads, notices }) => ({ busy, downloads, notices })))
      .toEqual({
        downloads: [{ name: 'slow.txt', bytes: 0, state: 'failed' }],
        notices: [expect.stringContaining('256 MiB')],
      });
    const finish = await halfDone(granted);
    granted.session.stop();
    if (process.platform === 'win32') {
      // There a deleted file is listed until it is closed.
      finish(Buffer.from('!'));
      await expect.poll(granted.listed).toHaveLength(1);
    }
    expect(await granted.listed()).toEqual(['a.txt']);
  });
});
