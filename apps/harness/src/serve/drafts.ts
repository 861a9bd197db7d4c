import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import { z } from 'zod';
import type { Draft } from '../../shared/protocol.ts';

export const draftSchema = z.object({ source: z.string(), version: z.string().optional() });
const stored = z.object({ path: z.string(), draft: draftSchema });

const hashOf = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 32);

/**
 * One root's unsaved edits, in the person's state folder. A browser keeps storage apart by port, which is another at each
 * start. They are not under the root, where an agent reads and writes.
 */
export class Drafts {
  readonly #folder: string;

  constructor(root: string) {
    const state = process.env.XDG_STATE_HOME || path.join(homedir(), '.local', 'state');
    this.#folder = path.join(state, 'computer-exec', 'drafts', hashOf(root));
  }

  async list(): Promise<Record<string, Draft>> {
    const names = await readdir(this.#folder).catch(() => []);
    const read = async (name: string) =>
      stored.parse(JSON.parse(await readFile(path.join(this.#folder, name), 'utf8')));
    const files = await Promise.allSettled(names.filter((name) => name.endsWith('.json')).map(read));
    return Object.fromEntries(
      files.flatMap((file) => (file.status === 'fulfilled' ? [[file.value.path, file.value.draft]] : [])),
    );
  }

  /** `null` drops the script's draft. */
  async keep(script: string, draft: Draft | null): Promise<void> {
    const file = path.join(this.#folder, `${hashOf(script)}.json`);
    if (!draft) return rm(file, { force: true });
    const partial = path.join(this.#folder, randomUUID());
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    await writeFile(partial, JSON.stringify({ path: script, draft }), { mode: 0o600 });
    await rename(partial, file);
  }
}
