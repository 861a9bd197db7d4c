import type { WorkStatus } from '../page/channel.ts';

/** One action, or the loading of the document. While it is open, work of unknown origin is taken to be its own. */
interface Cause {
  open: boolean;
  forgotten?: true;
  ended: number;
}

/** A timer, request or message that an action has started, directly or through other work. */
export interface Work {
  cause: Cause;
  name: string;
  /** The place in the page's code that began it. */
  site: string;
  /** For each place in the page's code that led to this work: when it first ran, and how often. */
  trail: ReadonlyMap<string, { since: number; times: number }>;
  /** When it stops counting, even if it has not ended. */
  expiresAt?: number;
}

/** On whose behalf code runs. */
export type Origin = Work | 'background';

/** Work repeats once the same place has started it this often in one chain, over at least this long. */
const REPEAT_TIMES = 2;
const REPEAT_MS = 1_000;
const MAX_TRAIL = 100;
const MAX_REMEMBERED = 500;
/** How many promise continuations inherit the origin of the callback that began them. */
const MICROTASKS = 50;
/** Frameworks put many frames of their own between us and the code that asked for the work. */
const STACK_FRAMES = 30;
const ANIMATING_MS = 100;

export const now: () => number = performance.now.bind(performance);

const pending = new Set<Work>();
/** How often each place has started work that belonged to no action. */
const habits = new Map<string, number>();
/** On whose behalf the events of a request, socket or worker are handled. */
export const origins = new WeakMap<object, Origin>();
let latest: Work = rootWork(document.readyState === 'loading');
let lastEnded = latest;
let running: { origin: Origin } | undefined;
/** A message on a port cannot be matched with its sender, so all are put down to the last one. */
let portOrigin: Origin | undefined;
let lastBegun = Number.NEGATIVE_INFINITY;
let awaitsFrame = false;
let lastTick = Number.NEGATIVE_INFINITY;

function rootWork(open: boolean): Work {
  return { cause: { open, ended: 0 }, name: '', site: '', trail: new Map() };
}

function currentOrigin(): Origin | undefined {
  if (running) return running.origin;
  const { event } = window;
  if (!event?.isTrusted || !event.target) return undefined;
  if (event instanceof UIEvent) return latest.cause.open ? latest : 'background';
  if (event.target instanceof MessagePort) return portOrigin;
  const unasked = event instanceof MessageEvent && event.target !== window;
  return origins.get(event.target) ?? (unasked ? 'background' : undefined);
}

/** Code runs for this origin until the current task's promise continuations are over. */
export async function enter(origin: Origin): Promise<void> {
  const entry = { origin };
  running = entry;
  // A scheduler that already has a message on its way sends no other for this work.
  if (origin !== 'background') portOrigin = origin;
  for (let turn = 0; turn < MICROTASKS && running === entry; turn++) await undefined;
  if (running === entry) running = undefined;
}

/** What begins in this task is the latest action's, if that is still waited for. */
export function claimForAction(): void {
  if (latest.cause.open) void enter(latest);
}

function callSite(): string {
  const { stackTraceLimit } = Error;
  Reflect.set(Error, 'stackTraceLimit', STACK_FRAMES);
  const { stack } = new Error();
  Reflect.set(Error, 'stackTraceLimit', stackTraceLimit);
  return String(stack);
}

function noteHabit(place: string, times: number): 'background' {
  if (habits.size >= MAX_REMEMBERED) habits.clear();
  habits.set(place, times);
  return 'background';
}

const firstSites = new WeakMap<object, { cause: Cause; site: string }>();

/** A function that schedules itself is one place, though its first call came from another. */
function siteOf(callback: object | undefined, cause: Cause): string {
  const known = callback && firstSites.get(callback);
  if (known?.cause === cause) return known.site;
  const site = callSite();
  if (callback) firstSites.set(callback, { cause, site });
  return site;
}

/**
 * Notes that work begins, unless no action caused it or it is seen to repeat. `details` tell it from other work that
 * the same code starts, as a request's address and body do.
 */
export function begin(name: string, details = '', callback?: object): Origin {
  const origin = currentOrigin();
  if (origin === 'background' || origin?.cause.forgotten) return 'background';
  const { cause, trail } = origin ?? lastEnded;
  const site = siteOf(callback, cause);
  if (!origin) {
    const times = habits.get(site + name) ?? 0;
    if (!cause.open || times >= REPEAT_TIMES) return noteHabit(site + name, times + 1);
  }
  // Once nobody waits, a long poll whose address differs each time is seen to repeat too.
  const place = cause.open ? site + name + details : site;
  const { since = now(), times = 0 } = trail.get(place) ?? {};
  const repeats = times >= REPEAT_TIMES && now() - since >= REPEAT_MS;
  if (repeats || trail.size >= MAX_TRAIL) return noteHabit(site + name, REPEAT_TIMES);
  lastBegun = now();
  const work = { cause, name, site, trail: new Map(trail).set(place, { since, times: times + 1 }) };
  pending.add(work);
  return work;
}

export function end(work: Origin | undefined): void {
  if (typeof work !== 'object' || !pending.delete(work)) return;
  work.cause.ended++;
  if (work.cause === latest.cause) lastEnded = work;
}

export const hasBegunSince = (time: number): boolean => lastBegun >= time;

export function notePortMessage(origin: Origin): void {
  if (origin !== 'background' || typeof portOrigin !== 'object' || !pending.has(portOrigin)) portOrigin = origin;
}

export function noteTick(): void {
  lastTick = now();
}

/** On a busy machine, the frame that a script has asked for can be long in coming. */
export function noteFrameAwaited(awaited: boolean): void {
  awaitsFrame = awaited;
}

export function beginAction(): void {
  closeAction();
  latest = rootWork(true);
  lastEnded = latest;
}

export function closeAction(): void {
  latest.cause.open = false;
}

/** Makes all that is going on background work. */
export function forget(): void {
  closeAction();
  latest.cause.forgotten = true;
  pending.clear();
}

export function status(): WorkStatus {
  const names: Record<'own' | 'earlier', string[]> = { own: [], earlier: [] };
  for (const work of pending) {
    if (now() > (work.expiresAt ?? Number.POSITIVE_INFINITY)) pending.delete(work);
    else names[work.cause === latest.cause ? 'own' : 'earlier'].push(work.name);
  }
  return { ...names, ended: latest.cause.ended, animating: awaitsFrame || now() - lastTick < ANIMATING_MS };
}
