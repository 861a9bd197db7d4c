import { setTimeout as sleep } from 'node:timers/promises';
import { unsavedDownload } from '@computer-exec/driver-kit';
import {
  DEFAULT_SETTLE_MS,
  type DownloadContent,
  type DriverGrant,
  type DriverSnapshot,
} from '@computer-exec/program-api';
import { unlessAborted } from '@computer-exec/utils';

const BUSY = 'The application is still busy with a download.';

/** The downloads of an in-memory application. */
export class MemoryDownloads {
  #grant: DriverGrant | undefined;
  #unsaved: string | undefined;
  #settleMs = DEFAULT_SETTLE_MS;
  #deadline = 0;
  readonly #saving = new Set<Promise<void>>();

  use(grant: DriverGrant): void {
    this.#grant = grant;
    this.#saving.clear();
    this.beginAction();
  }

  beginAction(settleMs = DEFAULT_SETTLE_MS): void {
    this.#settleMs = settleMs;
    this.#deadline = 0;
    this.#unsaved = undefined;
  }

  start(name: string, content: string | DownloadContent): void {
    if (!this.#grant || this.#grant.signal.aborted) return;
    const incoming = this.#grant.beginDownload?.(name);
    if (!incoming) {
      this.#unsaved = unsavedDownload(name);
      return;
    }
    const saving = incoming.save(typeof content === 'string' ? [Buffer.from(content)] : content);
    this.#deadline = performance.now() + this.#settleMs;
    this.#saving.add(saving);
    void saving.then(() => this.#saving.delete(saving));
  }

  async wait(signal: AbortSignal, maxWaitMs = Number.POSITIVE_INFINITY): Promise<void> {
    const ms = Math.min(maxWaitMs, this.#deadline - performance.now());
    if (ms <= 0 || this.#saving.size === 0) return;
    await unlessAborted(Promise.race([Promise.all(this.#saving), sleep(ms, undefined, { ref: false })]), signal);
  }

  report(): Pick<DriverSnapshot, 'busy' | 'notices'> {
    if (this.#saving.size > 0) return { busy: true, notices: [BUSY] };
    return this.#unsaved ? { notices: [this.#unsaved] } : {};
  }
}
