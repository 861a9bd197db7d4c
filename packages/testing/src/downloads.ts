import { unsavedDownload } from '@computer-exec/driver-kit';
import type { DownloadContent, DriverGrant } from '@computer-exec/program-api';

/** The downloads of an in-memory application. */
export class MemoryDownloads {
  #grant: DriverGrant | undefined;
  #notice: string | undefined;
  readonly #saving = new Set<Promise<void>>();

  use(grant: DriverGrant): void {
    this.#grant = grant;
    this.#notice = undefined;
  }

  start(name: string, content: string | DownloadContent): void {
    if (!this.#grant || this.#grant.signal.aborted) return;
    const incoming = this.#grant.beginDownload?.(name);
    if (!incoming) {
      this.#notice = unsavedDownload(name);
      return;
    }
    const saving = incoming.save(typeof content === 'string' ? [Buffer.from(content)] : content);
    this.#saving.add(saving);
    void saving.then(() => this.#saving.delete(saving));
  }

  finished(): Promise<unknown> {
    return Promise.all(this.#saving);
  }

  notices(): { notices?: string[] } {
    return this.#notice ? { notices: [this.#notice] } : {};
  }
}
