import { unlessAborted } from '@computer-exec/utils';
import type { Frame } from '../tab/frame-tracker.ts';
import { IsolatedWorld } from '../tab/isolated-world.ts';
import { Operation } from '../tab/operation.ts';
import type { Tab } from '../tab/tab.ts';
import { finishesWithin } from '../waiting.ts';
import type { Redraw } from './attempt.ts';

/** These only keep a page that never draws or never finishes loading from holding up an action that was applied. */
const DRAW_MS = 2_000;
const LOAD_MS = 10_000;
const FRAME_LOAD_MS = 5_000;

async function untilDrawn(tab: Tab, signal: AbortSignal, frame: Frame | undefined, followed: boolean): Promise<void> {
  const drawing = Operation.run(tab, signal, async (operation) => {
    if (!tab.inScope) return;
    const rest = async (each: Frame) => (await IsolatedWorld.of(operation, each)).call('waitForScrollEnd', 1);
    if (followed && frame && !frame.owner) return (await IsolatedWorld.of(operation, frame)).call('restAfterInput');
    // The frame first, since the page around it may be drawing what the frame has told it.
    if (frame?.remote) await rest(frame).catch(() => {});
    await rest({ id: tab.frameId });
  });
  // If the page cannot answer, it has closed, navigated or opened a dialog: an effect that can be observed.
  await finishesWithin(drawing, DRAW_MS).catch(() => {});
}

async function untilLoaded(tab: Tab, signal: AbortSignal, ms: number, loaded: () => boolean): Promise<void> {
  let waiting = true;
  const over = tab.until(() => !waiting || Boolean(tab.loss || tab.dialog) || loaded());
  try {
    await finishesWithin(unlessAborted(over, signal), ms);
  } finally {
    waiting = false;
  }
}

/**
 * Call this before an action. What it returns waits until the page has drawn its answer, and until the tab and the
 * frames in scope have loaded whatever the action navigated them to. Loads that began earlier are not waited for.
 */
export function prepareToSettle(tab: Tab, frames: Frame[]) {
  const { loading, documents } = tab;
  const earlierLoad = () => loading && !tab.leaving && tab.documents === documents;
  const idle = frames.filter(({ id, owner }) => owner && !tab.frames.isLoading(id));
  const framesLoaded = () => tab.documents !== documents || !idle.some(({ id }) => tab.frames.isLoading(id));

  return async (signal: AbortSignal, frame: Frame | undefined, redraw: Redraw): Promise<void> => {
    if (redraw !== 'none') await untilDrawn(tab, signal, frame, redraw === 'answer');
    await untilLoaded(tab, signal, LOAD_MS, () => !tab.loading || earlierLoad());
    await untilLoaded(tab, signal, FRAME_LOAD_MS, framesLoaded);
  };
}
