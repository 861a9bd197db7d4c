import type { GrantEndReason } from '@computer-exec/program-api';
import { oneLine } from '@computer-exec/utils';
import type { DesktopState } from '../../shared/protocol.ts';
import { useDesktop } from '../connection/desktop.ts';
import { clock } from '../ui/format.ts';
import { useTimeSince } from '../ui/use-time-since.ts';

const ENDINGS: Record<GrantEndReason, string> = {
  stopped: 'you stopped it',
  expired: 'its time ran out',
  replaced: 'another took its place',
  disabled: 'computer use was turned off',
  mode_off: 'the mode was turned off',
  desktop_lost: 'its page was closed or taken over',
  session_closed: 'the session was closed',
  window_closed: 'its window was closed',
};
const LAST_MS = 30_000;

function withoutGrant({ request, refusal, session: { ended } }: DesktopState): string {
  if (request) return request === 'opening' ? 'Opening the window…' : `Waiting for your answer in the ${request}`;
  if (refusal) return refusal.code === 'withdrawn' ? 'Request withdrawn' : 'Request not granted';
  return ended ? `Grant ended: ${ENDINGS[ended]}` : 'No window granted';
}

export function GrantStatus() {
  const { state } = useDesktop();
  const { grant } = state.session;
  const tone = grant ? 'success' : state.request ? 'waiting' : 'plain';
  return (
    <div className="grant-status row" data-tone={tone}>
      <span className="dot" />
      <span role="status" aria-label="Grant" className="clip" title={grant?.target.origins?.join(', ')}>
        {grant ? (
          <>
            <span className="unseen">Granted: </span>
            <strong>{oneLine(grant.target.windowTitle)}</strong>{' '}
            <span className="muted">{oneLine(grant.target.applicationName)}</span>
          </>
        ) : (
          withoutGrant(state)
        )}
      </span>
      {grant && <Countdown remainingMs={grant.remainingMs} asOf={state.receivedAt} />}
    </div>
  );
}

function Countdown({ remainingMs, asOf }: { remainingMs: number; asOf: number }) {
  const left = remainingMs - useTimeSince(asOf, 250);
  return (
    <span role="timer" aria-label="Time left" className="countdown" data-tone={left < LAST_MS ? 'danger' : 'success'}>
      {clock(left)}
    </span>
  );
}
