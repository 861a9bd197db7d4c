// Waits for the work that an action has started in this document, and for the drawing that follows it.
import { NEXT_FRAME, send, type WorkStatus } from './channel.ts';
import { brieflyAnimated } from './dom/animations.ts';
import { observeAll } from './dom/changes.ts';
import type { Dom } from './dom/nodes.ts';
import { hasTimers, nextFrame, sleep, waitForScrollEnd } from './drawing.ts';
import { askedDownloads, watchDownloads } from './files/asked-downloads.ts';
import { workStatus } from './work.ts';

const POLL_MS = 4;
/** A change of these alters how things look, and not what is there. */
const PAINT = /color|shadow|^(background|outline|fill|stroke|filter|textDecoration|border.*Radius)/i;

let shadowRoots: ShadowRoot[] = [];
/** Whether the DOM has changed since it was last drawn. A new document has yet to be. */
let undrawn = true;
/** The watcher's count of ended work, when the page was last drawn for it. */
let drawnFor = -1;
let earlierAnimations = new WeakSet<Animation>();
let animations: Animation[] = [];
let afterInput: Promise<void> | undefined;

// It stops at the first change, so as not to slow a busy page.
const observer = new MutationObserver(() => {
  undrawn = true;
  observer.disconnect();
});

function watchForChange(): void {
  undrawn = false;
  observeAll(observer, { shadowRoots });
}

const allAnimations = () => [document, ...shadowRoots].flatMap((root) => root.getAnimations());
const isRunning = ({ playState }: Animation) => playState === 'running';

function noteAnimations(): void {
  const matters = (animation: Animation) => brieflyAnimated(animation).some((name) => !PAINT.test(name));
  animations.push(...allAnimations().filter((animation) => !earlierAnimations.has(animation) && matters(animation)));
  for (const animation of animations) earlierAnimations.add(animation);
}

/** From now on, what the page starts is the action's work. */
export function beginWork(dom?: Dom): void {
  send('begin');
  watchDownloads();
  shadowRoots = dom?.shadowRoots ?? shadowRoots;
  earlierAnimations = new WeakSet(allAnimations());
  animations = [];
  afterInput = undefined;
  drawnFor = -1;
  watchForChange();
}

/** For a document that may have started before its watcher. Work that the watcher has seen goes on counting. */
export function beginLateWork(): void {
  if (workStatus().own.length === 0) beginWork();
}

/** Call as input arrives, so that the frame which is drawn right after it is not missed. */
export function noteInput(): void {
  afterInput = waitForScrollEnd(1).then(watchForChange);
}

function outstanding({ own }: WorkStatus): string[] {
  return [...own, ...askedDownloads('latest'), ...(animations.some(isRunning) ? ['an animation'] : [])];
}

/**
 * Resolves once the page has drawn its first answer to input, and to whether that was all. Typing that changed nothing
 * else needs no drawing.
 */
export async function awaitAnswer(what: 'text' | 'drawing' | undefined): Promise<boolean | undefined> {
  if (!what) return undefined;
  const needsFrame = what === 'drawing' || undrawn || workStatus().own.includes(NEXT_FRAME);
  if (needsFrame) await (afterInput ?? waitForScrollEnd(1).then(watchForChange));
  afterInput = undefined;
  // A later event of the same input may have asked for the frame after that.
  let status = workStatus();
  if (status.own.includes(NEXT_FRAME)) status = await nextFrame().then(workStatus);
  noteAnimations();
  return outstanding(status).length === 0 && !undrawn;
}

/** Waits up to `ms` for the latest action's work. Resolves to the names of what is left. */
export async function settle(ms: number): Promise<string[]> {
  const until = performance.now() + ms;
  if (!hasTimers()) return [];
  // Only a change that follows the end of some work is the action's, or a live page would never be drawn for good.
  for (let first = true; ; first = false) {
    await sleep(first ? 0 : POLL_MS);
    const status = workStatus();
    const left = outstanding(status);
    const { ended } = status;
    if (left.length === 0) {
      const hasAnimated = animations.splice(0).length > 0;
      const hasWorked = first || ended !== drawnFor;
      if (!hasAnimated && !(hasWorked && undrawn)) return [];
      drawnFor = ended;
      watchForChange();
      await nextFrame();
      if (hasWorked) noteAnimations();
    } else if (performance.now() >= until) return left;
  }
}

/** The unfinished work of every action. With `close`, work of unknown origin is no longer taken for the latest one's. */
export function unfinishedWork(close: boolean): string[] {
  if (close) send('close');
  const { own, earlier } = workStatus();
  return [...own, ...earlier, ...askedDownloads('any')];
}
