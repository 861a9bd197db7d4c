import { lstat, readdir, readlink } from 'node:fs/promises';
import path from 'node:path';
import { ComputerUseError } from '@computer-exec/program-api';
import { isReservedOnWindows, quote } from '@computer-exec/utils';
import { isHidden } from './listing.ts';
import { partsBelow } from './location.ts';

const MAX_LINKS = 40;

export const escapes = (name: string) =>
  new ComputerUseError(
    'path_escape',
    `${quote(name)} leads outside the grant's folder, or to something hidden. Give a name in that folder.`,
  );
export const unfit = (name: string, why: string) => new ComputerUseError('invalid_action', `${quote(name)} ${why}.`);

/** The parts of a name. It is judged by its text alone, so the answer tells nothing of what exists. */
export function partsOf(name: string): string[] {
  const parts = name.split(path.sep === '/' ? '/' : /[\\/]/).filter((part) => part !== '' && part !== '.');
  if (path.isAbsolute(name) || parts.some(isHidden)) throw escapes(name);
  if (name.includes('\0') || (process.platform === 'win32' && parts.some(isReservedOnWindows)))
    throw unfit(name, 'is not the name of a file');
  return parts;
}

/** An accented letter has two encodings, and a script cannot tell from a name's looks which the disk has. */
export async function spelledOnDisk(folder: string, part: string): Promise<string> {
  if (part.normalize('NFC') === part.normalize('NFD')) return part;
  const names = await readdir(folder);
  return names.includes(part) ? part : (names.find((name) => name.normalize() === part.normalize()) ?? part);
}

/** Follows links one at a time, and only while they stay inside, so that nothing outside is ever looked at. */
export async function locate(root: string, name: string, parts = partsOf(name)): Promise<string> {
  let reached = root;
  let links = 0;
  for (let part = parts.shift(); part !== undefined; part = parts.shift()) {
    const next = path.join(reached, await spelledOnDisk(reached, part));
    if (!(await lstat(next)).isSymbolicLink()) {
      reached = next;
      continue;
    }
    const target = partsBelow(root, path.resolve(reached, await readlink(next)));
    if (!target || target.some(isHidden) || ++links > MAX_LINKS) throw escapes(name);
    parts.unshift(...target);
    reached = root;
  }
  return reached;
}
