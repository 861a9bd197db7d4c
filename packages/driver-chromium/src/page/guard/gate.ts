// The page can change between the last check and the input. So each event is judged as it arrives, ahead of the page's
// own listeners, and input that would go to another element or row is held back.
import { entryFor, followChanges, forgetRows, rowChanged } from '../act/identity.ts';
import { noteScrollingKey } from '../scrolling-keys.ts';
import { noteTyped } from '../secrets/typed.ts';
import { noteInput } from '../settle.ts';
import type { Guard, Verdict } from './guard.ts';
import { PRESS_EVENTS, PressGuard } from './press.ts';
import { TYPING_EVENTS, type Typing, TypingGuard } from './typing.ts';

const FOCUS_EVENTS = ['change', 'blur', 'focusout', 'focus', 'focusin'];
const ENTER_EVENTS = ['pointerover', 'pointerenter', 'mouseover', 'mouseenter'];
/** Every press, key and piece of text ends in one of these. */
const LAST_EVENTS = ['pointerup', 'keyup', 'input'];
/** In case the host dies before it lowers the guard, so that the person's own input is not held back for long. */
const LIFETIME_MS = 3_000;

let raised: { guard: Guard; since: number; event?: Event } | undefined;
let lowered: Guard | undefined;
let arrived = (_reached: boolean) => {};
let valueArrived = (_reached: boolean) => {};

const isStopped = (verdict: Verdict) => verdict === 'held' || verdict === 'cut';

function onEvent(event: Event): void {
  if (!raised || !event.isTrusted || event.timeStamp - raised.since > LIFETIME_MS) return;
  const { guard } = raised;
  guard.note(event);
  noteTyped(event);
  noteScrollingKey(event);
  if (guard.events.includes(event.type)) {
    const isDropped = guard.drops(event);
    if (!isDropped && !isStopped(guard.verdict)) guard.verdict = guard.judge(event);
    if (isDropped || isStopped(guard.verdict)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    if (isStopped(guard.verdict) || guard.hasArrived) arrived(!isStopped(guard.verdict));
  }
  // An event that a listener causes is over before that listener's changes are reported.
  if (!raised.event || raised.event.eventPhase === Event.NONE) raised.event = event;
  if (event.type === 'input') valueArrived(true);
  if (LAST_EVENTS.includes(event.type)) noteInput();
}

/** Call at the start of the document, to come before the page's listeners, and again in case it has been reopened. */
export function listenForInput(): void {
  for (const type of [...PRESS_EVENTS, ...TYPING_EVENTS, ...FOCUS_EVENTS, ...ENTER_EVENTS])
    addEventListener(type, onEvent, true);
}

function raise(guard: Guard): void {
  listenForInput();
  const now: typeof raised = { guard, since: performance.now() };
  raised = now;
  followChanges((records) => {
    const during = now.event?.eventPhase === Event.NONE ? undefined : now.event;
    if (during && ENTER_EVENTS.includes(during.type)) guard.noteHover(records);
    else guard.noteChange(during);
  });
}

/** Returns whether the button's release must be sent separately, which `mayLeaveField` allows. */
export function guardPress(id: number, mayLeaveField: boolean, anyPart = false): boolean {
  const guard = new PressGuard(id, mayLeaveField, anyPart);
  raise(guard);
  return guard.leavesField;
}

/** For the documents around a frame, where a press that misses the frame would land. No element has the id 0. */
export function blockPresses(): void {
  raise(new PressGuard(0, false));
}

export function guardTyping(id: number, kind: Typing): void {
  // Text follows a trial key, and the row may have been given to another item in between.
  if (kind === 'text' && raised?.guard.id === id && !raised.guard.isSame()) throw rowChanged();
  raise(new TypingGuard(id, kind));
}

/** Whether the guarded element is still what it was, for input that is not an event. */
export function isStillGuarded(): boolean {
  const guard = raised?.guard;
  return guard !== undefined && entryFor(guard.id) !== undefined && guard.isSame();
}

export function lowerGuard(): Verdict {
  const last = raised?.guard.conclude();
  lowered = raised?.guard;
  raised = undefined;
  followChanges(undefined);
  arrived(false);
  valueArrived(false);
  if (last && last !== 'held') forgetRows();
  return last;
}

/** Resolves as the next input arrives, ahead of the page's own handlers and any dialog that they open. */
export function inputArrives(): Promise<boolean> {
  arrived(false);
  return new Promise((resolve) => {
    arrived = resolve;
  });
}

/** The same, for the moment at which a native control takes a new value. */
export function valueArrives(): Promise<boolean> {
  valueArrived(false);
  return new Promise((resolve) => {
    valueArrived = resolve;
  });
}

export const verdictSoFar = (): Verdict => raised?.guard.verdict;

export const blurCameFirst = (): boolean => raised?.guard instanceof PressGuard && raised.guard.blurCameFirst === true;

/** What became of the guarded key: whether it was held back, and whether the page kept the browser from acting on it. */
export function keyOutcome(): { held: boolean; taken: boolean } {
  const guard = raised?.guard ?? lowered;
  return {
    held: guard?.verdict === 'held',
    taken: guard instanceof TypingGuard && guard.key?.defaultPrevented === true,
  };
}

let pointerSeen = false;
const notePointer = () => {
  pointerSeen = true;
};

/** Whether the pointer has moved, or its wheel has turned, over this document since the last call. */
export function sawPointer(): boolean {
  const seen = pointerSeen;
  pointerSeen = false;
  for (const type of ['pointermove', 'wheel'])
    addEventListener(type, notePointer, { capture: true, once: true, passive: true });
  return seen;
}
