import { once } from 'node:events';
import type { Transport } from '@computer-exec/browser';
import WebSocket from 'ws';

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
