import { readFile, readlink, realpath, stat } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';

const MAX_SCRIPT_BYTES = 64 * 1024;
/** How a wrapper, such as Ubuntu's `/usr/bin/chromium-browser`, hands over to a snap. */
const EXEC_SNAP = /^\s*exec\s+"?\S*(?:\/snap\/bin\/|\bsnap run )([\w-]+)/m;

async function nameBehind(file: string): Promise<string | undefined> {
  const real = await realpath(file);
  if (basename(real) !== 'snap') {
    if ((await stat(real)).size > MAX_SCRIPT_BYTES) return undefined;
    return EXEC_SNAP.exec(await readFile(real, 'latin1'))?.[1];
  }
  // A snap's command is a link to the `snap` program, and is named SNAP or SNAP.APP.
  const target = resolve(await realpath(dirname(file)), await readlink(file));
  return basename(target) === 'snap' ? basename(file).split('.')[0] : nameBehind(target);
}

/** The name of the snap that this program starts, if it starts one. */
export async function snapName(executable: string): Promise<string | undefined> {
  return process.platform === 'linux' ? nameBehind(executable).catch(() => undefined) : undefined;
}
