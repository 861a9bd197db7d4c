import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import x11, { type XEvent } from 'x11';
import type { Connection } from './connection.ts';
import { readNumbers } from './properties.ts';
import { isViewable } from './windows.ts';

const ANSWER_MS = 2000;
/** How long to wait instead, if the window does not support `_NET_WM_PING`. */
const GRACE_MS = 200;

/** Waits until an application has read every event sent to it so far, or has closed the window. False on timeout. */
export async function waitUntilEventsRead(x: Connection, window: number): Promise<boolean> {
  const { client, atoms } = x;
  if (!(await readNumbers(x, window, 'WM_PROTOCOLS')).includes(atoms._NET_WM_PING)) {
    await sleep(GRACE_MS);
    return true;
  }
  const token = randomInt(1, 2 ** 31);
  let answered = false;
  const listen = (event: XEvent) => {
    answered ||= event.name === 'ClientMessage' && event.data[0] === atoms._NET_WM_PING && event.data[1] === token;
  };
  client.on('event', listen);
  try {
    // The answer is addressed to the root window, by GTK with one mask and by Qt with the other.
    const { StructureNotify, SubstructureNotify } = x11.eventMask;
    client.ChangeWindowAttributes(x.root, { eventMask: SubstructureNotify | StructureNotify });
    client.SendClientMessage(window, window, atoms.WM_PROTOCOLS, 32, [atoms._NET_WM_PING, token, window], 0);
    const deadline = performance.now() + ANSWER_MS;
    while ((await isViewable(x, window)) && !answered) {
      if (performance.now() > deadline) return false;
      await sleep(2);
    }
    return true;
  } finally {
    client.off('event', listen);
  }
}
