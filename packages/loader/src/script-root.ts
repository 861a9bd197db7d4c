import { constants } from 'node:fs';
import { type FileHandle, open, readlink, realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { ComputerUseError } from '@computer-exec/program-api';
import { isOnOtherShare, quote } from '@computer-exec/utils';

/** As many links as Linux follows in one path. */
const MAX_LINKS = 40;
const CHUNK_BYTES = 64 * 1024;

function pathBelow(folder: string, file: string): string | undefined {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] === '..' || path.isAbsolute(relative) ? undefined : relative;
}

/** Splits a path into the folder that it starts from (`folder`, unless it is absolute) and its segments. */
function walkFrom(folder: string, written: string): { reached: string; parts: string[] } {
  const { root } = path.parse(written);
  return { reached: root || folder, parts: written.slice(root.length).split(path.sep) };
}

const isFolder = (file: string) =>
  stat(file).then(
    (found) => found.isDirectory(),
    () => false,
  );

/** `broken`: a link's target uses a file or a missing path inside the root as a folder, as in `a.ts/../b.ts`. */
export type LocatedPath = { is: 'inside' | 'missing'; path: string } | { is: 'outside' } | { is: 'broken' };

/**
 * The folder that scripts must stay in. Results reveal nothing about outside paths, except that a link leads back in.
 */
export class ScriptRoot {
  readonly path: string;

  private constructor(real: string) {
    this.path = real;
  }

  static async open(folder: string): Promise<ScriptRoot> {
    try {
      return new ScriptRoot(await realpath(folder));
    } catch (cause) {
      const message = `The script root ${quote(folder)} cannot be opened. Give the host a folder that exists.`;
      throw new ComputerUseError('script_not_found', message, { cause });
    }
  }

  /** The name by which a real path inside the root is shown. */
  idOf(file: string): string {
    return path.relative(this.path, file).replaceAll(path.sep, '/');
  }

  /**
   * Resolves an absolute path. Links are followed one at a time because `realpath` fails on a missing folder, so for a
   * link to `../elsewhere/../root/a.ts` it would reveal whether `elsewhere` exists.
   */
  async locate(file: string): Promise<LocatedPath> {
    if (isOnOtherShare(file, this.path)) return { is: 'outside' };
    // Fast path: a file with no link in its path needs only one `realpath` call.
    const isPlain = this.#contains(file) && path.normalize(file) === file;
    if (isPlain && (await realpath(file).catch(() => undefined)) === file) return { is: 'inside', path: file };
    let { reached, parts } = walkFrom(this.path, file);
    let links = 0;
    for (let part = parts.shift(); part !== undefined; part = parts.shift()) {
      if (part === '..' && !this.#contains(reached) && pathBelow(reached, this.path) === undefined)
        return { is: 'outside' };
      const next = path.join(reached, part);
      // `path.join` collapses `..`, `.` and empty segments, but the system allows them only in a folder that exists.
      const folded = part === '..' || next === reached;
      if (folded && this.#contains(reached) && !(await isFolder(reached))) return { is: 'broken' };
      const link = await readlink(next).catch(() => undefined);
      if (link === undefined) {
        reached = next;
        continue;
      }
      if (++links > MAX_LINKS) return { is: 'outside' };
      const target = walkFrom(reached, link);
      reached = target.reached;
      parts = [...target.parts, ...parts];
    }
    if (!this.#contains(reached)) return { is: 'outside' };
    // No link is left, so this only gives each name the letter case that it has on disk.
    const real = await realpath(reached).catch(() => undefined);
    if (real === undefined) return { is: 'missing', path: reached };
    return this.#contains(real) ? { is: 'inside', path: real } : { is: 'outside' };
  }

  #contains(file: string): boolean {
    return pathBelow(this.path, file) !== undefined;
  }

  /**
   * Reads up to `maxBytes` of the file at a real path that `locate` gave. Undefined unless what was opened is a regular
   * file that is still at that very path: a folder on the way may have been swapped for a link since.
   */
  async read(file: string, maxBytes: number): Promise<Buffer | undefined> {
    // Opening a device can have side effects. O_NONBLOCK covers a pipe that is swapped in after this check.
    if (!(await stat(file)).isFile()) return undefined;
    const handle = await open(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    try {
      if (!(await isRegularFileAt(handle, file))) return undefined;
      return await readUpTo(handle, maxBytes);
    } finally {
      await handle.close();
    }
  }
}

async function readUpTo(handle: FileHandle, maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for (let left = maxBytes; left > 0; ) {
    const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(Math.min(left, CHUNK_BYTES)));
    if (bytesRead === 0) break;
    chunks.push(buffer.subarray(0, bytesRead));
    left -= bytesRead;
  }
  return Buffer.concat(chunks);
}

async function isRegularFileAt(handle: FileHandle, file: string): Promise<boolean> {
  const opened = await handle.stat({ bigint: true });
  if (!opened.isFile()) return false;
  if (process.platform === 'linux') return (await readlink(`/proc/self/fd/${handle.fd}`)) === file;
  if ((await realpath(file)) !== file) return false;
  const named = await stat(file, { bigint: true });
  return named.ino === opened.ino && named.dev === opened.dev;
}
