import { realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { ComputerUseError } from '@computer-exec/program-api';
import { isOnOtherShare, quote } from '@computer-exec/utils';

export const ALLOWLIST_VARIABLE = 'DOOMPI_COMPUTER_USE_SCRIPT_PATHS';

export function allowlistFromEnvironment(): string[] {
  return (process.env[ALLOWLIST_VARIABLE] ?? '').split(path.delimiter);
}

async function inspect(entry: string): Promise<{ file?: string; problem?: string }> {
  const named = (what: string) => ({
    problem: `The allowlist entry ${quote(entry, 500)} ${what}, so it matches nothing.`,
  });
  try {
    const file = await realpath(entry);
    const info = await stat(file);
    return info.isFile() ? { file } : named(info.isDirectory() ? 'is a directory' : 'is not a regular file');
  } catch {
    return named(/[*?[{]/.test(entry) ? 'is a glob' : 'does not exist');
  }
}

/** The exact files that may run with no sandbox. Only the path is checked, not the file's content or imports. */
export class Allowlist {
  readonly #entries: string[];

  constructor(entries: readonly string[]) {
    this.#entries = entries.filter((entry) => entry.trim() !== '').map((entry) => path.resolve(entry));
  }

  async problems(): Promise<string[]> {
    return (await Promise.all(this.#entries.map(inspect))).flatMap(({ problem }) => problem ?? []);
  }

  /** The real path of the file, if it is listed. The refusal is the same whether or not the file exists. */
  async admit(file: string, written: string): Promise<string> {
    const isRemote = [process.cwd(), ...this.#entries].every((known) => isOnOtherShare(file, known));
    const real = isRemote ? undefined : await realpath(file).catch(() => undefined);
    const entries = await Promise.all(this.#entries.map(inspect));
    if (real !== undefined && entries.some((entry) => entry.file === real)) return real;
    const message = [
      `${quote(written, 500)} is not an allowlisted script. Run it without trusted, or ask the person to review it and add its exact path to ${ALLOWLIST_VARIABLE}.`,
      ...entries.flatMap(({ problem }) => problem ?? []).slice(0, 5),
    ];
    throw new ComputerUseError('not_trusted', message.join(' '));
  }
}
