import { constants } from 'node:fs';
import { type FileHandle, open, readlink, realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { ComputerUseError, quote } from '@computer-exec/program-api';

/** As many links as Linux follows in one path. */
const MAX_LINKS = 40;

function pathBelow(folder: string, file: string): string | undefined {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] === '..' || path.isAbsolute(relative) ? undefined : relative;
}

export type Whereabouts = { is: 'inside' | 'missing'; path: string } | { is: 'outside' };

/** The folder that scripts must stay in. No answer depends on what exists outside it. */
export class ScriptRoot {
  readonly path: string;
  readonly #alias: string;

  private constructor(real: string, alias: string) {
    this.path = real;
    this.#alias = alias;
  }

  static async open(folder: string): Promise<ScriptRoot> {
    try {
      return new ScriptRoot(await realpath(folder), path.resolve(folder));
    } catch (cause) {
      const message = `The script root ${quote(folder)} cannot be opened. Give the host a folder that exists.`;
      throw new ComputerUseError('script_not_found', message, { cause });
    }
  }

  /** The name by which a real path inside the root is shown. */
  idOf(file: string): string {
    return path.relative(this.path, file).replaceAll(path.sep, '/');
  }

  /** Where an absolute path really leads. */
  async locate(file: string): Promise<Whereabouts> {
    const real = await realpath(file).catch(() => undefined);
    if (real === undefined) return this.#locateMissing(file, MAX_LINKS);
    return pathBelow(this.path, real) === undefined ? { is: 'outside' } : { is: 'inside', path: real };
  }

  /** Follows links by hand, so that a path that leaves the root is "outside" whether or not anything is there. */
  async #locateMissing(file: string, linksLeft: number): Promise<Whereabouts> {
    const parts = (pathBelow(this.path, file) ?? pathBelow(this.#alias, file))?.split(path.sep);
    if (!parts) return { is: 'outside' };
    let reached = this.path;
    for (const [index, part] of parts.entries()) {
      const link = await readlink(path.join(reached, part)).catch(() => undefined);
      if (link !== undefined && linksLeft > 0) {
        return this.#locateMissing(path.resolve(reached, link, ...parts.slice(index + 1)), linksLeft - 1);
      }
      if (link !== undefined) return { is: 'outside' };
      reached = path.join(reached, part);
    }
    return { is: 'missing', path: reached };
  }

  /**
   * Reads up to `maxBytes` of the file at a real path that `locate` gave. Undefined unless what was opened is a regular
   * file that is still at that very path: a folder on the way may have been swapped for a link since.
   */
  async read(file: string, maxBytes: number): Promise<Buffer | undefined> {
    // Opening a device can have effects of its own; O_NONBLOCK covers a pipe that is swapped in after this look.
    if (!(await stat(file)).isFile()) return undefined;
    const handle = await open(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    try {
      if (!(await isRegularFileAt(handle, file))) return undefined;
      return await buffer(handle.createReadStream({ start: 0, end: maxBytes - 1, autoClose: false }));
    } finally {
      await handle.close();
    }
  }
}

async function isRegularFileAt(handle: FileHandle, file: string): Promise<boolean> {
  const opened = await handle.stat({ bigint: true });
  if (!opened.isFile()) return false;
  if (process.platform === 'linux') return (await readlink(`/proc/self/fd/${handle.fd}`)) === file;
  if ((await realpath(file)) !== file) return false;
  const named = await stat(file, { bigint: true });
  return named.ino === opened.ino && named.dev === opened.dev;
}
