import { readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { type ChildMessage, FROM_HOST_FD } from '@computer-exec/supervisor/guest';
import { writeToHost } from '@computer-exec/supervisor/worker';

/** A script that reads `signal.aborted` in a tight loop asks the host this often. */
const POLL_INTERVAL_MS = 10;

const isType = (line: string, type: string) => line.startsWith(`{"type":"${type}"`);

/** The pipes to the host. Reads block: the worker has nothing else to wait for. */
export class Channel {
  readonly #buffer = Buffer.allocUnsafe(256 * 1024);
  readonly #decoder = new StringDecoder();
  #lines: string[] = [];
  #partial = '';
  #lastPoll = performance.now();

  send(message: ChildMessage): void {
    writeToHost(JSON.stringify(message));
  }

  /** The next message, as text. */
  read(): string {
    for (;;) {
      const line = this.#lines.shift();
      if (line !== undefined) return line;
      this.#fill();
    }
  }

  /** The host's `abort` message, if it has sent one. Other messages stay queued, in order. */
  pollAbort(): string | undefined {
    if (performance.now() - this.#lastPoll >= POLL_INTERVAL_MS) {
      this.send({ type: 'poll' });
      while (!this.#lines.some((line) => isType(line, 'polled'))) this.#fill();
      this.#lines = this.#lines.filter((line) => !isType(line, 'polled'));
      this.#lastPoll = performance.now();
    }
    return this.#lines.find((line) => isType(line, 'abort'));
  }

  #fill(): void {
    const size = readSync(FROM_HOST_FD, this.#buffer);
    if (size === 0) process.exit();
    const lines = this.#decoder.write(this.#buffer.subarray(0, size)).split('\n');
    lines[0] = this.#partial + lines[0];
    this.#partial = lines.pop() ?? '';
    this.#lines.push(...lines);
  }
}
