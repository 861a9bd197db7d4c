// Judges a drag's events as they arrive, ahead of the page's own listeners.
import { Refusal } from '../act/refusal.ts';
import { noteInput } from '../settle.ts';
import { forgetGoal, isOnGoal } from './goal.ts';
import { forgetLayers } from './layers.ts';
import { draggedNode, forgetSource, judgeAtSource } from './source.ts';

/** The browser asks once more whether the page wants an HTML drop, just before it. */
const ASKING = ['dragenter', 'dragover'];
const RELEASE = [...ASKING, 'drop', 'pointerup', 'mouseup', 'click'];
/** In case the host dies before it lowers the guard. */
const LIFETIME_MS = 3_000;

/** What became of the release in this document. `refused` means that the page took no HTML drop there. */
type DropVerdict = 'dropped' | 'refused' | 'held' | undefined;

let guard: { since: number; verdict?: DropVerdict } | undefined;
let lastOver: Event | undefined;
let overEditable = false;

function isEditable(event: Event): boolean {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches(':read-write');
}

function isStillOnGoal(): boolean {
  try {
    return isOnGoal();
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Returns whether the event must be kept from the page. */
function judgeRelease(event: Event): boolean {
  if (!guard || !RELEASE.includes(event.type) || event.timeStamp - guard.since > LIFETIME_MS) return false;
  if (!guard.verdict || guard.verdict === 'refused') guard.verdict = isStillOnGoal() ? 'refused' : 'held';
  if (guard.verdict === 'held') return true;
  if (!ASKING.includes(event.type)) guard.verdict = 'dropped';
  return false;
}

function onEvent(event: Event): void {
  if (!event.isTrusted) return;
  const transfer = event instanceof DragEvent ? event.dataTransfer : null;
  if (event.type === 'dragover') [lastOver, overEditable] = [event, isEditable(event)];
  // Told that its item was moved, a source would remove it.
  if (event.type === 'dragend' && transfer && guard?.verdict === 'held') transfer.dropEffect = 'none';
  if (judgeRelease(event) || judgeAtSource(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (transfer) transfer.dropEffect = 'none';
  } else if (guard && event.type === 'drop') {
    // The browser opens a link that comes from another document, unless the page says that it has used it.
    if (!draggedNode() && transfer?.types.includes('text/uri-list') && !isEditable(event)) event.preventDefault();
  }
  if (guard && (event.type === 'drop' || event.type === 'pointerup')) noteInput();
}

/** Call at the start of the document, to come before the page's listeners, and again in case it has been reopened. */
export function listenForDrags(): void {
  for (const type of ['pointerdown', 'dragstart', 'dragend', ...RELEASE]) addEventListener(type, onEvent, true);
}

/** Call last before the release. Returns whether the page has said that it would take an HTML drop. */
export function guardDrop(): boolean {
  guard = { since: performance.now() };
  return overEditable || lastOver?.defaultPrevented === true;
}

export function lowerDropGuard(): DropVerdict {
  const verdict = guard?.verdict;
  guard = undefined;
  return verdict;
}

export function forgetDrag(): void {
  [guard, lastOver, overEditable] = [undefined, undefined, false];
  forgetSource();
  forgetGoal();
  forgetLayers();
}
