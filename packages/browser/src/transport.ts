import type { Readable, Writable } from 'node:stream';

/** Carries whole protocol messages to and from one browser. */
export interface Transport {
  listen(onMessage: (text: string) => void, onClose: () => void): void;
  send(text: string): void;
  close(): void;
}

/** The two descriptors of `--remote-debugging-pipe`, on which each message ends with a zero byte. */
export function pipeTransport(toBrowser: Writable, fromBrowser: Readable): Transport {
  return {
    listen(onMessage, onClose) {
      let parts: Buffer[] = [];
      fromBrowser.on('data', (chunk: Buffer) => {
        let start = 0;
        for (let end = chunk.indexOf(0); end !== -1; end = chunk.indexOf(0, start)) {
          const message = Buffer.concat([...parts, chunk.subarray(start, end)]);
          parts = [];
          start = end + 1;
          onMessage(message.toString());
        }
        parts.push(chunk.subarray(start));
      });
      fromBrowser.on('close', onClose).on('error', onClose);
      toBrowser.on('error', onClose);
    },
    send(text) {
      // Each write wakes the browser, so the commands of one turn go together.
      toBrowser.cork();
      toBrowser.write(`${text}\0`);
      process.nextTick(() => toBrowser.uncork());
    },
    close() {
      toBrowser.destroy();
      fromBrowser.destroy();
    },
  };
}
