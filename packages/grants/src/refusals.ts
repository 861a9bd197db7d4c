import { ComputerUseError, type ComputerUseErrorCode, type GrantEndReason } from '@computer-exec/program-api';
import type { Refusal } from './machine.ts';

const REQUESTS: Record<Refusal, [ComputerUseErrorCode, string]> = {
  disabled: ['not_enabled', 'Computer use is turned off. The person must opt in first.'],
  mode_off: ['not_enabled', 'This session is not in computer-use mode. Select the mode first.'],
  closed: ['not_enabled', 'This session has been closed. Open it again.'],
  not_owner: ['not_owner', 'Only the Desktop renderer that owns this session can ask for a grant.'],
  has_owner: ['not_owner', 'Another Desktop renderer owns this session. Close its connection first.'],
  busy: ['agent_busy', 'The agent is working or has prompts queued. Ask again once it is idle.'],
  pending: ['agent_busy', 'Another request is waiting for its confirmation. Answer that one first.'],
  withdrawn: ['declined', 'The request lapsed or was withdrawn before it was confirmed. Ask again.'],
  window_taken: ['not_owner', 'Another session has a grant on that window. Stop it there first.'],
};

export const requestRefusal = (refusal: Refusal): ComputerUseError => new ComputerUseError(...REQUESTS[refusal]);

const ENDINGS: Record<GrantEndReason, string> = {
  stopped: 'Control was stopped.',
  expired: 'The grant has expired.',
  replaced: 'The grant was replaced while this call was running.',
  disabled: 'Computer use was turned off.',
  mode_off: 'The session left computer-use mode.',
  desktop_lost: 'The Desktop went away, and the grant with it.',
  session_closed: 'The session was closed.',
  window_closed: 'The granted window is gone, and the grant has ended with it.',
};

const CODES: Partial<Record<GrantEndReason, ComputerUseErrorCode>> = {
  expired: 'grant_expired',
  window_closed: 'target_lost',
};

/** What an operation is told when no grant is in force. */
export function noGrant(ended?: GrantEndReason): ComputerUseError {
  const cause = ended ? ENDINGS[ended] : 'No window has been granted.';
  const next = ended === 'replaced' ? 'Observe again.' : 'Ask the person to grant a window.';
  return new ComputerUseError((ended && CODES[ended]) ?? 'no_grant', `${cause} ${next}`);
}

export const sessionClaimed = (): ComputerUseError =>
  new ComputerUseError(
    'session_claimed',
    'Desktop has claimed this session. Browser and remote clients must use another.',
  );
