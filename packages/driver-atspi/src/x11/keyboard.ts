import type { KeyChord } from '@computer-exec/program-api';
import type { Connection } from './connection.ts';
import { type Keymap, readKeymap, type Stroke, strokeFor } from './keymap.ts';
import { waitUntilEventsRead } from './ping.ts';
import {
  DESKTOP_SHORTCUT,
  focusElsewhere,
  grabbedElsewhere,
  heldDown,
  isGrabbed,
  isKeyGrabbed,
  isReserved,
  keyboardState,
  type Obstacle,
  persistentObstacle,
  refusal,
} from './reach.ts';
import type { Destination } from './types.ts';
import { focusChain, listWindows } from './windows.ts';

const BATCH_SIZE = 16;
const ALL_MODIFIERS = 0xff;

interface Batch {
  strokes: (Stroke & { keycode: number })[];
  /** The spare keycode that is temporarily mapped to each keysym that the layout lacks. */
  remapped: Map<number, number>;
}

export async function sendKeys(
  x: Connection,
  chords: readonly KeyChord[],
  to: Destination,
  beforeSend: () => void,
  signal?: AbortSignal,
): Promise<void> {
  if (chords.some(isReserved)) throw refusal(DESKTOP_SHORTCUT);
  const [xtest, xkb] = await Promise.all([x.extension('xtest'), x.extension('xkb')]);
  const key = (type: number, keycode: number) => xtest.FakeInput(type, keycode, 0, 0, 0, 0);
  const lock = (modifiers: number, group: number) =>
    xkb.LatchLockState(xkb.UseCoreKbd, ALL_MODIFIERS, modifiers, true, group, 0, 0, false, 0);
  const assertReachable = async () => {
    const obstacle = await persistentObstacle(() => [
      focusElsewhere(x, to),
      heldDown(x),
      grabbedElsewhere(x, to.popupOpen),
    ]);
    if (obstacle) throw refusal(obstacle);
  };

  await assertReachable();
  // The server reports the layout of the keyboard used last, which may differ from XTEST's. Releasing a key that is not
  // down makes XTEST's the last used, and no application receives the event.
  key(xtest.KeyRelease, x.setup.min_keycode);
  const [keymap, state, focus] = await Promise.all([readKeymap(x), keyboardState(x), focusChain(x)]);
  const receiver = focus.find((window) => to.windows.includes(window));
  const numLock = state.lockedMods & (keymap.modifier('NumLock')?.mask ?? 0);
  const batches = plan(keymap, chords);
  if (await anyKeyGrabbed(x, batches, numLock)) throw refusal(DESKTOP_SHORTCUT);
  await assertReachable();

  beforeSend();
  let sent = 0;
  for (const { strokes, remapped } of batches) {
    if (sent > 0) {
      const obstacle = await persistentObstacle(() => [focusElsewhere(x, to), heldDown(x), grabbedWhileTyping(x, to)]);
      const reason = signal?.aborted ? 'It was cancelled.' : obstacle;
      if (reason) throw new Error(`Typing stopped after ${sent} of ${chords.length} characters. ${reason}`);
    }
    const restore = remap(x, remapped);
    try {
      // One write has every press and release and restores the lock state, so a failure leaves no key or lock changed.
      lock(numLock, 0);
      for (const { keycode, modifiers } of strokes) {
        const keycodes = [...modifiers.map((modifier) => modifier.keycode), keycode];
        for (const each of keycodes) key(xtest.KeyPress, each);
        for (const each of keycodes.toReversed()) key(xtest.KeyRelease, each);
      }
      lock(state.lockedMods, state.lockedGroup);
      await x.sync();
      // An application looks a keycode up when it reads the event, which may be long after the event was sent.
      if (remapped.size > 0 && receiver !== undefined && !(await waitUntilEventsRead(x, receiver))) {
        throw new Error('The application is not reading its input, so some of the characters may be lost.');
      }
    } finally {
      restore();
    }
    sent += strokes.length;
  }
  await x.sync();
}

function plan(keymap: Keymap, chords: readonly KeyChord[]): Batch[] {
  const batches: Batch[] = [];
  for (const chord of chords) {
    const stroke = strokeFor(keymap, chord);
    if (!stroke) {
      throw refusal('The keyboard cannot produce that, as with a control character. Leave it out, or set the value.');
    }
    let batch = batches.at(-1);
    const needsSpare = stroke.keycode === undefined && !batch?.remapped.has(stroke.keysym);
    if (!batch || batch.strokes.length === BATCH_SIZE || (needsSpare && batch.remapped.size === keymap.spare.length)) {
      batch = { strokes: [], remapped: new Map() };
      batches.push(batch);
    }
    const keycode = stroke.keycode ?? batch.remapped.get(stroke.keysym) ?? keymap.spare[batch.remapped.size] ?? 0;
    if (stroke.keycode === undefined) batch.remapped.set(stroke.keysym, keycode);
    batch.strokes.push({ ...stroke, keycode });
  }
  return batches;
}

async function anyKeyGrabbed(x: Connection, batches: readonly Batch[], locks: number): Promise<boolean> {
  const probes = new Map<string, Promise<boolean>>();
  for (const { keycode, modifiers } of batches.flatMap((batch) => batch.strokes)) {
    const mask = modifiers.reduce((all, modifier) => all | modifier.mask, locks);
    const name = `${keycode}+${mask}`;
    if (!probes.has(name)) probes.set(name, isKeyGrabbed(x, keycode, mask));
  }
  return (await Promise.all(probes.values())).includes(true);
}

/** Maps spare keycodes to the keysyms. Returns a function that unmaps them. */
function remap(x: Connection, remapped: Batch['remapped']): () => void {
  // Given a single keysym, the server would make a lower and an upper case of it.
  for (const [keysym, keycode] of remapped) x.client.ChangeKeyboardMapping(keycode, 2, [keysym, keysym]);
  const restore = () => {
    if (!x.undo.delete(restore)) return;
    for (const keycode of remapped.values()) x.client.ChangeKeyboardMapping(keycode, 2, [0, 0]);
    x.client.flush(() => {});
  };
  if (remapped.size > 0) x.undo.add(restore);
  return restore;
}

/** Typing may itself open a list of completions, whose grab is the application's own. */
async function grabbedWhileTyping(x: Connection, to: Destination): Promise<Obstacle> {
  if (!(await isGrabbed(x))) return undefined;
  const windows = await listWindows(x);
  const pid = windows.find((window) => to.windows.includes(window.id))?.pid;
  const ownList = pid !== undefined && windows.some((window) => window.pid === pid && window.popup && !window.tooltip);
  return grabbedElsewhere(x, ownList);
}
