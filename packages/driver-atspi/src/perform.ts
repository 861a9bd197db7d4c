import { ActionSteps, runHandler } from '@computer-exec/driver-kit';
import { type ActionRequest, ComputerUseError, isComputerUseError, rowOf } from '@computer-exec/program-api';
import { messageOf } from '@computer-exec/utils';
import { HANDLERS } from './actions/index.ts';
import { Unanswered } from './bus/connection.ts';
import type { GrantUse } from './grant.ts';
import { Attempt } from './input/attempt.ts';
import { reveal } from './input/reveal.ts';
import { extentOf } from './observe/extent.ts';
import type { WindowReader } from './observe/window-reader.ts';
import type { Display } from './x11/types.ts';

/** One action, from the last check until its effect can be observed. */
export function perform(
  reader: WindowReader,
  display: Display | undefined,
  grant: GrantUse,
  request: ActionRequest,
  signal: AbortSignal,
): Promise<void> {
  const steps = new ActionSteps(request, signal, {
    refusalFor: (cause) => new ComputerUseError('not_actionable', `${messageOf(cause)} Nothing was sent.`, { cause }),
    // It took the action, and then closed its window.
    isAnswer: (error, acknowledged) => acknowledged && isComputerUseError(error) && error.code === 'target_lost',
  });
  const act = async () => {
    const window = {
      steps,
      reader,
      display,
      signal,
      view: await reader.read(signal, extentOf(request.element, request.to)),
    };
    if (!request.element) return runHandler(HANDLERS, window, request.action);
    const attempt = new Attempt(window, request.element, await grant.bind(request, window.view));
    const { offeredAs, byPointer = false } = rowOf(request.action.kind).target ?? {};
    if (offeredAs !== 'scroll') await reveal(attempt, byPointer);
    await runHandler(HANDLERS, attempt, request.action);
    await attempt.settle();
  };
  return steps.run(() =>
    act()
      .finally(() => reader.sheets.noteChange())
      .catch((error) => {
        const frozen = error instanceof Unanswered && steps.sent;
        throw frozen ? new Error('The application stopped answering after the action was sent.') : error;
      }),
  );
}
