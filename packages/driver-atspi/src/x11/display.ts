import { createHash } from 'node:crypto';
import { capture } from './capture.ts';
import { type Connection, connect } from './connection.ts';
import { sendKeys } from './keyboard.ts';
import { chordsOf } from './keymap.ts';
import { createPointer } from './pointer.ts';
import { repaint } from './repaint.ts';
import type { Display } from './types.ts';
import { activate, listWindows, selectionOwner } from './windows.ts';

/** Connects to the X server that `env.DISPLAY` names. An idle connection does not keep the process alive. */
export async function openDisplay(env: NodeJS.ProcessEnv): Promise<Display> {
  const x = await connect(env);
  const pointer = createPointer(x, env);
  const capturing = new Set<Connection>();
  let lastSend: Promise<unknown> = Promise.resolve();

  /** With a connection of its own, every redirection and pixmap ends with the work, however that ends. */
  async function forPixels<T>(work: (own: Connection) => Promise<T>): Promise<T> {
    await x.sync();
    const own = await connect(env);
    capturing.add(own);
    try {
      // Fails if the display was closed meanwhile.
      await x.sync();
      return await work(own);
    } finally {
      capturing.delete(own);
      own.close();
    }
  }

  return {
    windows: (pid) => listWindows(x, pid),
    activate: (window, signal) => activate(x, window, signal),
    avoidDoubleClick: pointer.avoidDoubleClick,
    endDrag: pointer.endDrag,
    selectionOwner: (selection) => selectionOwner(x, selection),

    send(input, to, beforeSend, signal) {
      const sending = lastSend.then(() => {
        if (input.kind === 'key') return sendKeys(x, [input.chord], to, beforeSend);
        if (input.kind === 'text') return sendKeys(x, chordsOf(input.text), to, beforeSend, signal);
        return pointer.send(input, to, beforeSend, signal);
      });
      lastSend = sending.catch(() => {});
      return sending;
    },

    capture: (windows, masks) => forPixels((own) => capture(own, windows, masks)),

    async digest(window) {
      const pixels = window.viewable ? await forPixels((own) => repaint(own, window)) : undefined;
      return pixels && createHash('sha1').update(JSON.stringify(window.body)).update(pixels.data).digest('hex');
    },

    close() {
      for (const connection of [x, ...capturing]) connection.close();
    },
  };
}
