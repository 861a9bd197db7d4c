import type { Transport } from '@computer-exec/browser';
import WebSocket from 'ws';

/** The markup of a very large page can be larger than the library's default allows. */
const MAX_MESSAGE_BYTES = 512 * 1024 * 1024;

/** A server has answered, but not as a browser that lets us in. */
export class Rejection extends Error {
  readonly status: number;

  constructor(status = 0) {
    super(`status ${status}`);
    this.status = status;
  }
}

/** Follows no redirect, so the headers go to this host alone. */
export function socketTransport(url: URL, signal?: AbortSignal, headers?: Record<string, string>): Promise<Transport> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const socket = new WebSocket(url, { perMessageDeflate: false, maxPayload: MAX_MESSAGE_BYTES, headers });
    const abort = () => fail(signal?.reason);
    function fail(error: unknown): void {
      signal?.removeEventListener('abort', abort);
      reject(error);
      socket.terminate();
    }
    signal?.addEventListener('abort', abort);
    // Once it is open, an error is reported as the 'close' that follows.
    socket.on('error', fail);
    socket.on('unexpected-response', (_request, { statusCode }) => fail(new Rejection(statusCode)));
    socket.on('open', () => {
      signal?.removeEventListener('abort', abort);
      resolve({
        listen(onMessage, onClose) {
          socket.on('message', (data) => onMessage(data.toString())).on('close', onClose);
        },
        send: (text) => socket.send(text),
        close: () => socket.terminate(),
      });
    });
  });
}
