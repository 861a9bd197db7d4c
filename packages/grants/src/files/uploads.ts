import { constants } from 'node:fs';
import { type FileHandle, lstat, open, readlink, realpath } from 'node:fs/promises';
import path from 'node:path';
import { ComputerUseError, isComputerUseError, type UploadedFile } from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';
import { MAX_FILE_BYTES, SIZE_LIMIT } from './limits.ts';
import { listFiles } from './listing.ts';
import { escapes, locate, unfit } from './names.ts';

/** By a file's inode, the origin outside the grant from which it was downloaded. */
type ForeignOrigins = ReadonlyMap<number, string>;

const MAX_NAMED = 20;

/** A folder on the way may have been swapped for a link since the path was checked. */
async function isOpenAt(handle: FileHandle, file: string): Promise<boolean> {
  if (process.platform === 'linux') return (await readlink(`/proc/self/fd/${handle.fd}`)) === file;
  const [opened, real] = [await handle.stat(), await realpath(file)];
  const { ino, dev } = await lstat(real);
  // These systems ignore case.
  return real.normalize().toLowerCase() === file.normalize().toLowerCase() && ino === opened.ino && dev === opened.dev;
}

interface Bounds {
  maxBytes: number;
  tooLarge(): Error;
  foreign?: ForeignOrigins;
}

async function read(root: string, name: string, { maxBytes, tooLarge, foreign }: Bounds): Promise<UploadedFile> {
  const file = await locate(root, name);
  // Asked first, since merely opening a device can have an effect.
  const found = await lstat(file);
  if (found.isSymbolicLink()) throw escapes(name);
  if (!found.isFile()) throw unfit(name, found.isDirectory() ? 'is a folder. Name its files' : 'is not a plain file');
  const handle = await open(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const opened = await handle.stat();
    if (!opened.isFile() || !(await isOpenAt(handle, file))) throw escapes(name);
    // Otherwise a link and an upload would let a script read what the browser can reach on any site.
    const origin = foreign?.get(opened.ino);
    if (origin) {
      const message = `${quote(name)} was downloaded from ${quote(origin)}, which the grant does not cover, so it is not handed to a page or a script. The person can add that with --allow-origin.`;
      throw new ComputerUseError('outside_grant', message);
    }
    if (opened.size > maxBytes) throw tooLarge();
    const bytes = await handle.readFile();
    if (bytes.length > maxBytes) throw tooLarge();
    return { name: path.basename(name), bytes, lastModified: Math.floor(opened.mtimeMs) };
  } finally {
    await handle.close();
  }
}

async function refusalFor(root: string, name: string, error: unknown): Promise<unknown> {
  if (isComputerUseError(error)) return error;
  const { code } = Object(error);
  if (code === 'ELOOP') return escapes(name);
  if (code !== 'ENOENT' && code !== 'ENOTDIR') return unfit(name, `cannot be read (${code})`);
  const names = await listFiles(root);
  const some = names.slice(0, MAX_NAMED).map((each) => quote(each));
  const there = names.length === 0 ? 'no files' : `${some.join(', ')}${names.length > MAX_NAMED ? ' and more' : ''}`;
  return new ComputerUseError('not_found', `There is no file ${quote(name)} in the grant's folder. It holds ${there}.`);
}

/** One file of the folder. Every failure is a refusal. */
export const readFileIn = (root: string, name: string, bounds: Bounds): Promise<UploadedFile> =>
  read(root, name, bounds).catch(async (error: unknown) => {
    throw await refusalFor(root, name, error);
  });

/** The files' bytes as they are now. A driver is given these and no path, so a later change on disk reaches no page. */
export async function readUploads(
  root: string,
  names: readonly string[],
  foreign?: ForeignOrigins,
): Promise<UploadedFile[]> {
  const files: UploadedFile[] = [];
  let left = MAX_FILE_BYTES;
  for (const name of names) {
    const tooLarge = () => unfit(name, `takes the upload over the limit of ${SIZE_LIMIT}`);
    const file = await readFileIn(root, name, { maxBytes: left, tooLarge, foreign });
    left -= file.bytes.length;
    files.push(file);
  }
  return files;
}
