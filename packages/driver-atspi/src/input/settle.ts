import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_SETTLE_MS } from '@computer-exec/program-api';
import type { View, WindowReader } from '../observe/window-reader.ts';

/** Long enough for a toolkit to lay out and draw a frame. */
const FRAME_MS = 20;
/** How long an action that has changed nothing yet is given to do so. */
const CHANGE_MS = 120;
/** A window that never rests, such as one with an animation, is waited for this long, unless `settleMs` says otherwise. */
const REST_MS = 600;
const DIALOG_MS = 1500;

function fingerprint({ scope, entries }: View): string {
  const elements = [...entries.values()].filter(({ element }) => element.role !== 'progressbar');
  return JSON.stringify([scope.main.title, scope.xPopups.length, elements.map(({ element }) => element)]);
}

/** Reads the window until it has changed and then stands still. Toolkits send no event when they have finished. */
export async function settle(
  reader: WindowReader,
  before: View,
  expectChange: boolean,
  signal: AbortSignal,
  settleMs?: number,
): Promise<View> {
  // The clock starts once the application is back from its handler, however long that takes.
  await reader.application.ping();
  const started = performance.now();
  const original = fingerprint(before);
  let previous = expectChange ? undefined : original;
  for (let round = 0; ; round++) {
    if (round > 0 || !expectChange) await sleep(FRAME_MS);
    const waited = performance.now() - started;
    const view = await reader.read(signal, before.extent);
    const current = fingerprint(view);
    const opening = view.scope.inFlux && !before.scope.inFlux;
    const still = current === previous && (current !== original || !expectChange || waited >= CHANGE_MS);
    const limit = settleMs ?? (view.busy ? DEFAULT_SETTLE_MS : opening ? DIALOG_MS : REST_MS);
    if (waited >= limit || (still && !opening && !view.busy)) return view;
    previous = opening ? undefined : current;
  }
}
