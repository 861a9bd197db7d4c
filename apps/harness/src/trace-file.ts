import { closeSync, openSync, writeFileSync } from 'node:fs';
import type { TraceEvent } from '@computer-exec/program-api';
import { messageOf, oneLine, quote } from '@computer-exec/utils';
import { UsageError } from './usage.ts';

/** Increase this only when a field is removed or changes its meaning, not for new events or fields. */
const TRACE_VERSION = 1;

/** Appends events as JSON Lines. Writes are synchronous, so the file is complete even if the host is killed. */
export class TraceFile {
  #descriptor: number | undefined;

  constructor(file: string) {
    try {
      this.#descriptor = openSync(file, 'a', 0o600);
    } catch (error) {
      throw new UsageError(`The trace cannot be written to ${quote(file)} (${(error as NodeJS.ErrnoException).code}).`);
    }
  }

  readonly write = (event: TraceEvent): void => {
    if (this.#descriptor === undefined) return;
    try {
      writeFileSync(this.#descriptor, `${JSON.stringify({ version: TRACE_VERSION, ...event })}\n`);
    } catch (error) {
      console.error(`The trace stops here: ${oneLine(messageOf(error))}`);
      this.close();
    }
  };

  close(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }
}
