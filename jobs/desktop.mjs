import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startHeadlessDesktop } from '@computer-exec/testing';

const SAVE_MS = 15_000;

/** Writes texts by their paths within a folder. */
export async function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    await writeFile(path.join(folder, name), text);
  }
}

/** Starts a desktop for `--app` to run a command on. `settings` are files for its home folder. */
export async function desktopFor(command, settings) {
  const { env, close } = await startHeadlessDesktop();
  await writeFiles(env.HOME, settings);
  return { app: command.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' '), env, stop: close };
}

/** Repeats a check until it passes, since an application may still be writing when a script returns. */
export async function eventually(check) {
  for (const deadline = Date.now() + SAVE_MS; ; await sleep(100)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
