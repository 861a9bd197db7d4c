import { useEffect, useState } from 'react';
import type { ClientEvents } from '../../shared/protocol.ts';
import { count } from '../ui/format.ts';
import { LineForm } from '../ui/line-form.tsx';
import { Notice } from '../ui/notice.tsx';
import { eventsOf, pause, post, problemOf, untilPageHide } from './http.ts';
import { LoneCard } from './lone-card.tsx';

type Session = 'connecting' | 'gone' | 'shut-out' | { id: string; busy: boolean; queuedPrompts: number };

async function follow(signal: AbortSignal, show: (session: Session) => void) {
  while (!signal.aborted) {
    try {
      let id = '';
      for await (const event of eventsOf<ClientEvents>('/api/session/events', signal)) {
        if (event.name === 'welcome') id = event.data.id;
        if (event.name !== 'state') continue;
        if (event.data.shutOut) return show('shut-out');
        show({ id, ...event.data });
      }
    } catch (error) {
      if (problemOf(error).code === 'session_claimed') return show('shut-out');
    }
    if (!signal.aborted) show('gone');
    await pause(1000);
  }
}

function SessionStatus({ session }: { session: Session }) {
  if (session === 'connecting') return <Notice title="Connecting…" />;
  if (session === 'gone') {
    return (
      <Notice tone="warning" title="The server is not answering">
        This page keeps trying.
      </Notice>
    );
  }
  if (session === 'shut-out') {
    return (
      <Notice tone="danger" title="Shut out" code="session_claimed">
        The Desktop, which is the page that has the secret, has claimed this session. No browser or remote client can
        use it until the server restarts.
      </Notice>
    );
  }
  return (
    <Notice tone="success" title="Connected">
      The agent is {session.busy ? 'busy' : 'idle'}, with {count(session.queuedPrompts, 'prompt')} queued.
    </Notice>
  );
}

export function BrowserClient() {
  const [session, setSession] = useState<Session>('connecting');
  useEffect(() => untilPageHide((signal) => follow(signal, setSession)), []);
  return (
    <LoneCard>
      <h2>This page is an ordinary browser client</h2>
      <p className="muted">
        It has no secret, so it can prompt the agent but cannot grant or see a window. To be the Desktop, open the whole
        address that <code>computer-exec serve</code> printed.
      </p>
      <div role="status">
        <SessionStatus session={session} />
      </div>
      {typeof session === 'object' && (
        <LineForm
          label="Prompt"
          placeholder="Order ten staplers"
          action="Send"
          onSubmit={(text) => post('/api/session/prompt', { id: session.id, text })}
        />
      )}
    </LoneCard>
  );
}
