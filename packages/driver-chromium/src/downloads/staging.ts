import { createReadStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import type { Session } from '@computer-exec/browser';
import type { IncomingDownload } from '@computer-exec/program-api';
import { onAbort } from '@computer-exec/utils';
import type { Protocol } from 'devtools-protocol';
import { watchStrays } from './strays.ts';

const ignore = () => {};

async function* contentOf(file: string): AsyncGenerator<Uint8Array> {
  yield* createReadStream(file, { highWaterMark: 1024 * 1024 });
}

/**
 * A launched browser writes its downloads to a folder of ours, under names that no page chooses. Only a whole file goes
 * on from there to the grant. The setting holds for the whole browser, so an attached one has no such folder.
 */
export class Staging {
  readonly #browser: Session;
  readonly #folder: string;
  readonly #taken = new Map<string, { incoming: IncomingDownload; onEnd(): void }>();
  /** The downloads that the browser has told us of. */
  readonly #known = new Set<string>();
  #stopWatching = ignore;

  constructor(browser: Session, scratch: string) {
    this.#browser = browser;
    this.#folder = path.join(scratch, 'computer-exec-downloads');
    browser.on('Browser.downloadWillBegin', ({ guid }) => this.#known.add(guid));
    browser.on('Browser.downloadProgress', (event) => void this.#follow(event));
  }

  clear(): Promise<void> {
    this.#stopWatching();
    return rm(this.#folder, { recursive: true, force: true }).catch(ignore);
  }

  /** `onStray` is told of a download that was dropped because nothing says whose it is. */
  open(onStray: () => void): Promise<unknown> {
    this.#stopWatching();
    this.#known.clear();
    this.#stopWatching = watchStrays(this.#folder, this.#known, (guid) => {
      this.cancel(guid);
      onStray();
    });
    const behavior = { behavior: 'allowAndName', downloadPath: this.#folder, eventsEnabled: true } as const;
    return this.#browser.send('Browser.setDownloadBehavior', behavior);
  }

  close(): Promise<unknown> {
    this.#stopWatching();
    return this.#browser.send('Browser.setDownloadBehavior', { behavior: 'deny', eventsEnabled: true });
  }

  /** `onEnd` is called once the download is saved or has failed. */
  take(guid: string, incoming: IncomingDownload, onEnd: () => void): void {
    this.#taken.set(guid, { incoming, onEnd });
    onAbort(incoming.signal, () => {
      this.cancel(guid);
      onEnd();
    });
  }

  cancel(guid: string): void {
    this.#taken.delete(guid);
    const remove = () => this.#remove(guid);
    this.#browser.send('Browser.cancelDownload', { guid }).then(remove, remove);
  }

  #fileOf(guid: string): string {
    return path.join(this.#folder, path.basename(guid));
  }

  #remove(guid: string): Promise<unknown> {
    const file = this.#fileOf(guid);
    return Promise.allSettled([file, `${file}.crdownload`].map((each) => rm(each, { force: true })));
  }

  async #follow({ guid, state, receivedBytes, totalBytes }: Protocol.Browser.DownloadProgressEvent): Promise<void> {
    const { incoming, onEnd } = this.#taken.get(guid) ?? {};
    incoming?.progress(receivedBytes, totalBytes);
    if (state === 'inProgress') return;
    this.#taken.delete(guid);
    if (state === 'completed') await incoming?.save(contentOf(this.#fileOf(guid)));
    else incoming?.fail('the server refused it or broke off, or it was cancelled');
    await this.#remove(guid);
    onEnd?.();
  }
}
