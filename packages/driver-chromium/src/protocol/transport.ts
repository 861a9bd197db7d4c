import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import WebSocket from 'ws';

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

const HANDSHAKE_MS = 10_000;
/** The markup of a very large page can be larger than the library's default allows. */
const MAX_MESSAGE_BYTES = 512 * 1024 * 1024;

export async function socketTransport(url: URL, signal?: AbortSignal): Promise<Transport> {
  const socket = new WebSocket(url, {
    perMessageDeflate: false,
    maxPayload: MAX_MESSAGE_BYTES,
    handshakeTimeout: HANDSHAKE_MS,
  });
  // Every error is followed by 'close', so only that is reported to callers.
  socket.on('error', () => {});
  try {
    await once(socket, 'open', { signal });
  } catch (error) {
    socket.terminate();
    throw error;
  }
  return {
    listen(onMessage, onClose) {
      socket.on('message', (data) => onMessage(data.toString())).on('close', onClose);
    },
    send: (text) => socket.send(text),
    close: () => socket.terminate(),
  };
}
