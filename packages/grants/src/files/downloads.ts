import { lstatSync, rmSync } from 'node:fs';
import { realpath, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Download, DownloadContent, IncomingDownload } from '@computer-exec/program-api';
import { messageOf, onAbort, quote } from '@computer-exec/utils';
import { namesFor } from './download-names.ts';
import { MAX_FILE_BYTES, SIZE_LIMIT } from './limits.ts';
import { draftIn, publish } from './new-file.ts';

/** A page can start downloads without end. */
const MAX_DOWNLOADS = 1000;
const MAX_GRANT_BYTES = 8 * MAX_FILE_BYTES;
const MAX_LISTED = 100;
/** The reason for a failure is given for as long as it is among the latest downloads. */
const MAX_EXPLAINED = 3;

interface Entry extends Download {
  foreignOrigin: string | undefined;
  why?: string;
}

function exists(file: string): boolean {
  try {
    return Boolean(lstatSync(file));
  } catch {
    return false;
  }
}

/** A host often exits right after its grant has ended. */
function removeNow(file: string): void {
  try {
    rmSync(file, { force: true });
  } catch {
    // It is tried again once the writing has stopped.
  }
}

/** The downloads of one grant. A file gets its name in the folder only once it is whole. */
export class Downloads {
  /** By inode, the origins of the saved files that came from outside the grant. */
  readonly foreignOrigins = new Map<number, string>();
  readonly #root: string;
  readonly #entries: Entry[] = [];
  #unlisted = 0;

  constructor(root: string) {
    this.#root = root;
  }

  list(): Download[] {
    return this.#entries.slice(-MAX_LISTED).map(({ name, bytes, state }) => ({ name, bytes, state }));
  }

  notices(): string[] {
    if (this.#unlisted > 0) return [`Downloads are no longer saved: a grant takes up to ${MAX_DOWNLOADS}.`];
    const failed = this.#entries.slice(-MAX_EXPLAINED).filter(({ why }) => why);
    return failed.map(({ name, why }) => `The download ${quote(name, 255)} was not saved: ${why}.`);
  }

  /** `grant` aborts when the grant ends. */
  begin(suggestedName: string, foreignOrigin: string | undefined, grant: AbortSignal): IncomingDownload {
    const entry: Entry = { name: this.#freeName(suggestedName), bytes: 0, state: 'running', foreignOrigin };
    const stopped = new AbortController();
    const fail = (why: string) => {
      if (entry.state !== 'running') return;
      Object.assign(entry, { state: 'failed', bytes: 0, why });
      stopped.abort();
    };
    const stopListening = onAbort(grant, () => fail('the grant ended'));
    onAbort(stopped.signal, stopListening);
    if (this.#entries.length < MAX_DOWNLOADS) this.#entries.push(entry);
    else fail(`it is number ${MAX_DOWNLOADS + ++this.#unlisted}`);

    const progress = (bytes: number, expected = 0) => {
      if (entry.state === 'running') entry.bytes = bytes;
      if (Math.max(bytes, expected) > MAX_FILE_BYTES) fail(`it is over the limit of ${SIZE_LIMIT}`);
      if (this.#entries.reduce((sum, each) => sum + each.bytes, 0) > MAX_GRANT_BYTES)
        fail(`the grant's downloads are over ${MAX_GRANT_BYTES / 1024 ** 3} GiB together`);
    };
    async function* counted(content: DownloadContent) {
      let bytes = 0;
      for await (const chunk of content) {
        bytes += chunk.length;
        progress(bytes);
        stopped.signal.throwIfAborted();
        yield chunk;
      }
    }
    const save = (content: DownloadContent) =>
      this.#write(entry, suggestedName, counted(content), stopped.signal).then(stopListening, (error: unknown) =>
        fail(`it could not be written (${Object(error).code ?? messageOf(error)})`),
      );
    return { name: entry.name, signal: stopped.signal, progress, save, fail };
  }

  #freeName(suggested: string): string {
    const taken = new Set(this.#entries.filter(({ state }) => state !== 'failed').map(({ name }) => name));
    const names = namesFor(suggested);
    for (;;) {
      const { value: name } = names.next();
      if (!taken.has(name) && !exists(path.join(this.#root, name))) return name;
    }
  }

  async #write(entry: Entry, suggested: string, content: DownloadContent, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    if ((await realpath(this.#root)) !== this.#root) throw new Error('the folder has moved');
    const draft = draftIn(this.#root);
    const stop = onAbort(signal, () => removeNow(draft));
    try {
      await writeFile(draft, content, { flag: 'wx', signal });
      for (;;) {
        signal.throwIfAborted();
        try {
          const file = path.join(this.#root, entry.name);
          await publish(draft, file);
          if (entry.foreignOrigin) this.foreignOrigins.set(lstatSync(file).ino, entry.foreignOrigin);
          break;
        } catch (error) {
          if (Object(error).code !== 'EEXIST') throw error;
          entry.name = this.#freeName(suggested);
        }
      }
    } finally {
      stop();
      await rm(draft, { force: true });
    }
    if (!signal.aborted) entry.state = 'done';
  }
}
