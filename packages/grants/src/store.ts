import type { GrantEvent, TraceEvent } from '@computer-exec/program-api';
import { Listeners } from '@computer-exec/utils';
import { type Clock, stopwatch } from './clock.ts';
import { CONFIRMATION_LAPSES_MS, type Event, INITIAL_STATE, type Refusal, type State, step } from './machine.ts';

/** Timers stop while the machine sleeps, so a long one would fire late after it wakes. */
const MAX_TICK_MS = 1000;

/** Holds a server's state, expires grants and requests on time, and notifies subscribers. */
export class Store {
  /** Milliseconds since an arbitrary origin, including time that the machine spent asleep. */
  readonly now: () => number;
  readonly trace = new Listeners<TraceEvent>();
  /** Notified before `trace` and `changes`, so that access is revoked before any of the host's listeners run. */
  readonly enforcers = new Listeners<void>();
  readonly changes = new Listeners<void>();
  readonly clock: Clock;
  readonly #pendingEvents: TraceEvent[] = [];
  #flushing = false;
  #state = INITIAL_STATE;
  #cancelTick = () => {};

  constructor(clock: Clock) {
    this.clock = clock;
    this.now = stopwatch(clock);
  }

  /** The current state. Reading it applies expiry, whether or not a timer has fired. */
  get state(): State {
    this.dispatch({ type: 'tick' });
    return this.#state;
  }

  dispatch(event: Event): Refusal | undefined {
    const before = this.#state;
    const { state, refusal } = step(before, event, this.now());
    if (state === before) return refusal;
    this.#state = state;
    this.#scheduleTick();
    this.#enqueue(describeChanges(before, state));
    this.enforcers.emit();
    this.#flush();
    this.changes.emit();
    return refusal;
  }

  record(event: GrantEvent): void {
    this.#enqueue([event]);
    this.#flush();
  }

  #enqueue(events: GrantEvent[]): void {
    for (const event of events) this.#pendingEvents.push({ time: this.clock.now().wall, ...structuredClone(event) });
  }

  /** A listener may itself change the state. Events are queued so that every listener still gets them in order. */
  #flush(): void {
    if (this.#flushing) return;
    this.#flushing = true;
    for (let event = this.#pendingEvents.shift(); event; event = this.#pendingEvents.shift()) this.trace.emit(event);
    this.#flushing = false;
  }

  #scheduleTick(): void {
    this.#cancelTick();
    const now = this.now();
    const left = [...this.#state.sessions.values()].flatMap(({ grant, request }) => [
      ...(grant ? [grant.durationMs - (now - grant.since)] : []),
      ...(request ? [CONFIRMATION_LAPSES_MS - (now - request.since)] : []),
    ]);
    if (left.length === 0) return;
    this.#cancelTick = this.clock.after(Math.max(1, Math.ceil(Math.min(MAX_TICK_MS, ...left))), () => {
      this.dispatch({ type: 'tick' });
      this.#scheduleTick();
    });
  }
}

function describeChanges(before: State, after: State): GrantEvent[] {
  const events: GrantEvent[] = [];
  for (const [sessionId, { grant: old }] of before.sessions) {
    const session = after.sessions.get(sessionId);
    if (after.claims.has(sessionId) && !before.claims.has(sessionId))
      events.push({ type: 'session_claimed', sessionId });
    if (session?.grant === old) continue;
    if (old) {
      const reason = session?.grant ? 'replaced' : (session?.ended ?? 'session_closed');
      events.push({ type: 'grant_ended', sessionId, grantId: old.id, reason });
    }
    if (session?.grant) {
      const { id: grantId, target, durationMs } = session.grant;
      events.push({ type: 'grant_started', sessionId, grantId, target, durationMs });
    }
  }
  return events;
}
