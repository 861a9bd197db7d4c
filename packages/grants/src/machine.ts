import type { ComputerUseTarget, GrantEndReason } from '@computer-exec/program-api';

export const CONFIRMATION_LAPSES_MS = 120_000;

export interface Request {
  id: string;
  since: number;
  /** Whether it has found the agent idle and claimed the session. */
  claimed: boolean;
}

export interface Grant {
  id: string;
  target: ComputerUseTarget;
  since: number;
  durationMs: number;
}

export interface SessionState {
  mode: boolean;
  /** The id of the Desktop connection that owns the session. */
  owner?: string;
  /** The owner's request, until it is confirmed, refused, withdrawn or timed out. */
  request?: Request;
  grant?: Grant;
  /** Why the last grant ended. */
  ended?: GrantEndReason;
}

/** Everything that decides what a server allows. It is kept in memory only. */
export interface State {
  enabled: boolean;
  sessions: ReadonlyMap<string, SessionState>;
  /** The ids of the sessions that a Desktop has claimed, which shuts other clients out. An id is never removed. */
  claims: ReadonlySet<string>;
}

type SessionEvent =
  | { type: 'open' }
  | { type: 'close' }
  | { type: 'set_mode'; on: boolean }
  | { type: 'attach_desktop'; connection: string }
  | { type: 'detach_desktop'; connection: string }
  | { type: 'request'; id: string; connection: string | undefined }
  | { type: 'claim'; id: string; idle: boolean }
  | { type: 'withdraw'; id: string }
  | { type: 'confirm'; id: string; idle: boolean; target: ComputerUseTarget; durationMs: number }
  | { type: 'window_closed'; id: string }
  | { type: 'stop' };

export type Event = { type: 'tick' } | { type: 'set_enabled'; on: boolean } | (SessionEvent & { session: string });

export type Refusal =
  'disabled' | 'mode_off' | 'closed' | 'not_owner' | 'has_owner' | 'busy' | 'pending' | 'withdrawn' | 'window_taken';

export const INITIAL_STATE: State = { enabled: false, sessions: new Map(), claims: new Set() };

function revoke(session: SessionState, reason: GrantEndReason): SessionState {
  return { ...session, request: undefined, grant: undefined, ended: session.grant ? reason : session.ended };
}

function mapSessions(state: State, change: (session: SessionState) => SessionState): State {
  let sessions: Map<string, SessionState> | undefined;
  for (const [id, session] of state.sessions) {
    const changed = change(session);
    if (changed !== session) sessions = (sessions ?? new Map(state.sessions)).set(id, changed);
  }
  return sessions ? { ...state, sessions } : state;
}

function age(session: SessionState, now: number): SessionState {
  const { grant, request } = session;
  let aged = session;
  if (grant && now - grant.since >= grant.durationMs) aged = { ...aged, grant: undefined, ended: 'expired' };
  if (request && now - request.since >= CONFIRMATION_LAPSES_MS) aged = { ...aged, request: undefined };
  return aged;
}

/** Checks what every request needs: an open session, the global opt-in and the session's mode. */
export function closedGate(state: State, session: SessionState | undefined): Refusal | undefined {
  if (!session) return 'closed';
  if (!state.enabled) return 'disabled';
  return session.mode ? undefined : 'mode_off';
}

function stepSession(
  state: State,
  session: SessionState,
  event: SessionEvent & { session: string },
  now: number,
): SessionState | Refusal {
  switch (event.type) {
    case 'set_mode':
      return event.on ? { ...session, mode: true } : revoke({ ...session, mode: false }, 'mode_off');
    case 'attach_desktop':
      return session.owner === undefined ? { ...session, owner: event.connection } : 'has_owner';
    case 'detach_desktop':
      return session.owner === event.connection ? revoke({ ...session, owner: undefined }, 'desktop_lost') : session;
    case 'request':
      if (session.owner === undefined || event.connection !== session.owner) return 'not_owner';
      return (
        closedGate(state, session) ??
        (session.request ? 'pending' : { ...session, request: { id: event.id, since: now, claimed: false } })
      );
    case 'claim':
      if (session.request?.id !== event.id) return 'withdrawn';
      return event.idle ? { ...session, request: { id: event.id, since: now, claimed: true } } : 'busy';
    case 'withdraw':
      return session.request?.id === event.id ? { ...session, request: undefined } : session;
    case 'confirm': {
      const { id, idle, target, durationMs } = event;
      if (session.request?.id !== id) return 'withdrawn';
      if (!idle) return 'busy';
      if (isTaken(state, event.session, target)) return 'window_taken';
      return { ...session, request: undefined, ended: undefined, grant: { id, target, since: now, durationMs } };
    }
    case 'window_closed':
      // A request that is waiting may be for another window, so it stays.
      return session.grant?.id === event.id ? { ...session, grant: undefined, ended: 'window_closed' } : session;
    case 'stop':
      return revoke(session, 'stopped');
    default:
      return session;
  }
}

/** Whether another session holds a grant on this window. */
export function isTaken(state: State, sessionId: string, target: ComputerUseTarget): boolean {
  return [...state.sessions].some(([id, { grant }]) => id !== sessionId && grant?.target.id === target.id);
}

/** The state after an event. Expiry is applied first, so it happens even if the event is refused. */
export function step(before: State, event: Event, now: number): { state: State; refusal?: Refusal } {
  const state = mapSessions(before, (session) => age(session, now));
  if (event.type === 'tick') return { state };
  if (event.type === 'set_enabled') {
    return {
      state: {
        ...(event.on ? state : mapSessions(state, (session) => revoke(session, 'disabled'))),
        enabled: event.on,
      },
    };
  }

  const sessions = new Map(state.sessions);
  const session = sessions.get(event.session);
  if (event.type === 'open') sessions.set(event.session, { mode: false });
  else if (event.type === 'close') sessions.delete(event.session);
  else {
    const next = session ? stepSession(state, session, event, now) : 'closed';
    if (typeof next === 'string') return { state, refusal: next };
    sessions.set(event.session, next);
  }
  const claims = event.type === 'claim' ? new Set(state.claims).add(event.session) : state.claims;
  return { state: { ...state, sessions, claims } };
}
