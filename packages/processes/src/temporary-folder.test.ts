import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, readdir, stat, symlink, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { makeTemporaryFolder } from './index.ts';

const posix = process.platform !== 'win32';

async function newFolder() {
  const folder = await makeTemporaryFolder();
  onTestFinished(folder.remove);
  return folder.path;
}

/** A host that has a folder with a file in it, and exits when its input closes. */
async function startHost(parent: string) {
  const source = `import { writeFileSync } from 'node:fs';
    import { makeTemporaryFolder } from ${JSON.stringify(new URL('../dist/index.js', import.meta.url))};
    writeFileSync((await makeTemporaryFolder(process.argv[1])).path + '/Cookies', 'secret');
    process.stdin.resume();
    console.log('ready');`;
  const host = spawn(process.execPath, ['--input-type=module', '-e', source, parent]);
  onTestFinished(() => void host.kill('SIGKILL'));
  await once(host.stdout, 'data');
  expect(await readdir(parent)).toHaveLength(1);
  return host;
}

test.runIf(posix)('only its user can enter it', async () => {
  expect((await stat(await newFolder())).mode & 0o777).toBe(0o700);
});

test('it is gone by the time that its host has exited', async () => {
  const parent = await newFolder();
  const host = await startHost(parent);
  host.stdin.end();
  await once(host, 'exit');
  expect(await readdir(parent)).toEqual([]);
});

test.runIf(posix).each(['a b', '*', 'é|\n$(x) \\c %s "\'1'])('a killed host leaves nothing in %j', async (name) => {
  const top = await newFolder();
  await mkdir(path.join(top, 'a'));
  (await startHost(path.join(top, name))).kill('SIGKILL');
  await expect.poll(() => readdir(path.join(top, name))).toEqual([]);
  expect((await readdir(top)).sort()).toEqual(['a', name].sort());
});

test('a new one removes those whose host has ended, and nothing else', async () => {
  const [parent, elsewhere] = [await newFolder(), await newFolder()];
  const [, prefix] = /^(.*-)\d+-\w+$/.exec(path.basename(parent)) ?? [];
  const ended = spawnSync(process.execPath, ['--version']).pid;
  const others = {
    running: `${prefix}${process.ppid}-00000000`,
    otherMachine: `computer-exec-000000-${ended}-00000000`,
    renamed: `${prefix}${ended}-00000000-kept`,
  };
  for (const name of [`${prefix}${ended}-00000000`, ...Object.values(others)]) {
    await mkdir(path.join(parent, name, 'Default'), { recursive: true });
  }
  const link = `${prefix}${ended}-11111111`;
  await writeFile(path.join(elsewhere, 'file'), '');
  await symlink(elsewhere, path.join(parent, link), 'junction');

  await (await makeTemporaryFolder(parent)).remove();
  expect((await readdir(parent)).sort()).toEqual([...Object.values(others), link].sort());
  expect(await readdir(elsewhere)).toEqual(['file']);
});
