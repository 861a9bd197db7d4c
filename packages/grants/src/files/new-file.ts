import { randomUUID } from 'node:crypto';
import { access, constants, copyFile, link, lstat, realpath, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { ComputerUseError, isComputerUseError } from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';
import { isHidden } from './listing.ts';
import { partsBelow } from './location.ts';
import { escapes, locate, partsOf, spelledOnDisk } from './names.ts';

/** A hidden name for a file that is not yet whole. */
export const draftIn = (folder: string): string => path.join(folder, `.${randomUUID()}.part`);

/** Fails with `EEXIST` if anything has that name, be it a link to nowhere. Not every file system has hard links. */
export const publish = (draft: string, file: string): Promise<void> =>
  link(draft, file).catch((error) => {
    if (error.code === 'EEXIST') throw error;
    return copyFile(draft, file, constants.COPYFILE_EXCL);
  });

const REASONS: Record<string, string> = {
  EEXIST: 'already exists, and a result never replaces a file. Give another name',
  ENOENT: 'lies in a folder that does not exist',
  ENOTDIR: 'lies in a folder that does not exist',
};

function refusalFor(name: string, error: unknown): ComputerUseError {
  if (isComputerUseError(error)) return error;
  const { code } = Object(error);
  return new ComputerUseError('invalid_input', `${quote(name)} ${REASONS[code] ?? `cannot be written (${code})`}.`);
}

/** Throws `invalid_input` unless a new file can be made there. Messages call it `name`. */
export async function assertFree(file: string, name = file): Promise<void> {
  const { code } = await lstat(file).then(
    () => ({ code: 'EEXIST' }),
    (error) => error,
  );
  if (code !== 'ENOENT') throw refusalFor(name, { code });
  await access(path.dirname(file), constants.W_OK).catch((error) => Promise.reject(refusalFor(name, error)));
}

/** The file appears whole or not at all, and replaces nothing. `beforePublish` may still forbid it, by throwing. */
export async function createFile(file: string, text: string, name = file, beforePublish?: () => void): Promise<void> {
  const draft = draftIn(path.dirname(file));
  try {
    await writeFile(draft, text, { flag: 'wx' });
    beforePublish?.();
    await publish(draft, file);
  } catch (error) {
    throw refusalFor(name, error);
  } finally {
    await rm(draft, { force: true }).catch(() => {});
  }
}

/** Where a new file of that name would lie in the grant's folder. */
export async function placeIn(root: string, name: string): Promise<string> {
  try {
    const parts = partsOf(name);
    const last = parts.pop() ?? '';
    const folder = await locate(root, name, parts);
    if ((await realpath(root)) !== root) throw escapes(name);
    // On Windows a hidden folder also has a short name with no dot, such as "GIT~1".
    if (partsBelow(root, await realpath(folder))?.some(isHidden)) throw escapes(name);
    // A link that has this name and leads outside is an escape, as it is for reading.
    await locate(root, name).catch((error: unknown) => isComputerUseError(error) && Promise.reject(error));
    return path.join(folder, await spelledOnDisk(folder, last));
  } catch (error) {
    throw refusalFor(name, error);
  }
}
