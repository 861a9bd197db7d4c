import { useEffect, useState } from 'react';
import type { DesktopEvents } from '../../shared/protocol.ts';
import { createCall } from './calls.ts';
import type { Desktop } from './desktop.ts';
import { eventsOf, pause, problemOf, untilPageHide } from './http.ts';

export type Offline = 'connecting' | 'wrong-secret' | 'taken' | 'replaced' | 'gone';
type Link = { status: Offline; retrying?: boolean } | { status: 'live'; desktop: Omit<Desktop, 'overdue'> };
type OnOverdue = Parameters<typeof createCall>[1];

/** After a reload, the server may take a moment to notice that the old page's stream has closed. */
const CONFLICT_RETRIES = 6;
const CONFLICT_PAUSE_MS = 250;
const RECONNECT_PAUSE_MS = 1000;

async function* linksOf(path: string, secret: string, signal: AbortSignal, onOverdue: OnOverdue): AsyncGenerator<Link> {
  let proof = '';
  const call = createCall(() => proof, onOverdue);
  let state: Desktop['state'] | undefined;
  let run: Desktop['run'];
  for await (const event of eventsOf<DesktopEvents>(path, signal, secret)) {
    if (event.name === 'replaced') return yield { status: 'replaced' };
    if (event.name === 'welcome') proof = event.data.proof;
    if (event.name === 'state') state = { ...event.data, receivedAt: performance.now() };
    if (event.name === 'run') run = { ...event.data, receivedAt: performance.now() };
    if (proof && state) yield { status: 'live', desktop: { call, state, run } };
  }
}

async function follow(
  secret: string,
  takeOver: boolean,
  signal: AbortSignal,
  show: (link: Link) => void,
  onOverdue: OnOverdue,
) {
  let conflicts = 0;
  // Only the attempt that the person asked for takes over: a later one would end another page's grant unasked.
  for (let query = takeOver ? '?takeover=1' : ''; !signal.aborted; query = '') {
    let status = 0;
    try {
      for await (const link of linksOf(`/api/desktop/events${query}`, secret, signal, onOverdue)) {
        conflicts = 0;
        show(link);
        if (link.status === 'replaced') return;
      }
    } catch (error) {
      status = problemOf(error).status;
    }
    if (signal.aborted) return;
    if (status === 401) return show({ status: 'wrong-secret' });
    if (status !== 409) show({ status: 'gone' });
    else if (++conflicts > CONFLICT_RETRIES) return show({ status: 'taken' });
    await pause(status === 409 ? CONFLICT_PAUSE_MS : RECONNECT_PAUSE_MS);
  }
}

/** Holds the stream that makes this page the Desktop, and opens it again if it drops. */
export function useDesktopLink(secret: string) {
  const [link, setLink] = useState<Link>({ status: 'connecting' });
  const [attempt, connect] = useState({ takeOver: false });
  const [overdue, setOverdue] = useState<Desktop['overdue']>([]);
  useEffect(() => {
    // The card stays as it is during another try, so that its button keeps the focus.
    setLink(({ status }) => (status === 'live' ? { status: 'connecting' } : { status, retrying: true }));
    return untilPageHide((signal) => follow(secret, attempt.takeOver, signal, setLink, setOverdue));
  }, [secret, attempt]);
  return { link, overdue, connect };
}
