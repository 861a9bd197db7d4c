import {
  ComputerUseError,
  type DriverRequest,
  isComputerUseError,
  isRefusal,
  messageOf,
} from '@computer-exec/program-api';
import { Unanswered } from '../bus/connection.ts';
import type { WindowReader } from '../observe/window-reader.ts';
import type { Display } from '../x11/types.ts';
import { Attempt } from './attempt.ts';
import { focus } from './focus.ts';
import { pressKey } from './keys.ts';
import { hover, press } from './press.ts';
import { scroll } from './scroll.ts';
import { setValue } from './set-value.ts';

async function send(attempt: Attempt, { action }: DriverRequest): Promise<void> {
  if (action.kind === 'set_value') return setValue(attempt, action.value);
  if (action.kind === 'press') await press(attempt, action.count, action.button);
  else if (action.kind === 'focus') await focus(attempt, 'send');
  else if (action.kind === 'hover') await hover(attempt);
  else if (action.kind === 'scroll') await scroll(attempt, attempt.item, action);
  else await pressKey(attempt, action.key);
  if (attempt.sent) await attempt.settle(action.kind !== 'hover');
}

/** Carries out one action, and decides what may be said of it. */
export async function perform(
  reader: WindowReader,
  display: Display | undefined,
  request: DriverRequest,
  signal: AbortSignal,
): Promise<void> {
  let attempt: Attempt | undefined;
  try {
    attempt = new Attempt(reader, display, await reader.read(signal), request, signal);
    await send(attempt, request);
  } catch (cause) {
    const code = isComputerUseError(cause) ? cause.code : undefined;
    if (!attempt?.sent) {
      if (code || signal.aborted) throw cause;
      const why = cause instanceof Unanswered ? 'The application does not answer.' : messageOf(cause);
      throw new ComputerUseError('not_actionable', `${why} Nothing was sent.`, { cause });
    }
    // It took the action, and then closed its window.
    if (code === 'target_lost' && attempt.acknowledged) return;
    if (cause instanceof Unanswered) throw new Error('The application stopped answering after the action was sent.');
    throw isRefusal(cause) ? new Error(`The action was begun and not finished: ${messageOf(cause)}`, { cause }) : cause;
  }
}
