// The page's side of the prompts that only the browser shows: what the watcher has reported, and a test of the input.
import { getsKeys, isPickerOpen } from './act/focus.ts';
import { receive } from './channel.ts';
import { hasTimers } from './drawing.ts';

const MAX_REPORTS = 8;
/** In case the host dies while it tests. */
const TEST_MS = 3_000;

const asked = new Set<string>();
let test: { until: number; hasArrived: boolean } | undefined;

function onKey(event: KeyboardEvent): void {
  if (!test || event.timeStamp > test.until || !event.isTrusted || event.key !== 'Unidentified') return;
  test.hasArrived = true;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function listenForKeys(): void {
  for (const type of ['keydown', 'keyup'] as const) addEventListener(type, onKey, true);
}

export function listenForPrompts(): void {
  listenForKeys();
  receive('asked', (what) => void (typeof what === 'string' && asked.size < MAX_REPORTS && asked.add(what)));
}

/** What the page has asked the browser for since the last call: `print`, `prompt`, or an address's scheme. */
export function takeAsked(): string[] {
  const all = [...asked];
  asked.clear();
  return all;
}

/** It goes ahead of the tasks that the page has queued. */
export const nextTask = (): Promise<void> | undefined =>
  hasTimers() ? scheduler.postTask(() => {}, { priority: 'user-blocking' }) : undefined;

/** Returns whether a key would come to this document. If so, the next one with no name is kept from the page. */
export function expectTestKey(): boolean {
  listenForKeys();
  test = getsKeys() && !isPickerOpen() ? { until: performance.now() + TEST_MS, hasArrived: false } : undefined;
  return test !== undefined;
}

export function sawTestKey(): boolean {
  const hasArrived = test?.hasArrived === true;
  test = undefined;
  return hasArrived;
}
