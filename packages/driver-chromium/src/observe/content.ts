import { tableOf } from '@computer-exec/driver-kit';
import {
  assertStillActionable,
  ComputerUseError,
  type DriverContentRequest,
  isComputerUseError,
  type Table,
} from '@computer-exec/program-api';
import { Attempt } from '../input/attempt.ts';
import { Subject } from '../input/subject.ts';
import { IsolatedWorld } from '../tab/isolated-world.ts';
import { Operation } from '../tab/operation.ts';
import type { Window } from '../windows/window.ts';
import { findClosedRoots } from './closed-roots.ts';

async function readOnPage(subject: Subject, request: DriverContentRequest): Promise<string | Table> {
  const { id, element, world } = subject;
  await findClosedRoots(world);
  await subject.run([['checkReadable', id, element.role]]);
  if (request.what === 'text') return (await subject.attempt.approach(() => subject.run([['readText', id]])))[0];
  const { offset = 0, limit } = request;
  const { headers, rows, more } = await subject.finish(['readTable', id, { offset, limit }]);
  return tableOf(headers, rows, more, request);
}

function readInDialog({ dialogs }: Window, { element, what }: DriverContentRequest): string {
  const elements = dialogs.elements() ?? [];
  const now = elements.find(({ ref }) => ref === element.ref);
  assertStillActionable(element, now);
  if (what === 'table') throw new ComputerUseError('not_actionable', 'A dialog is open. Observe, and answer it first.');
  return now.value ?? now.label ?? elements.find(({ role }) => role === 'text')?.label ?? '';
}

/** `readText` and `readTable`. They prepare as an action does, by scrolling, focusing and selecting, and send nothing. */
export async function readContent(
  window: Window,
  request: DriverContentRequest,
  signal: AbortSignal,
): Promise<string | Table> {
  const { tab, refs, settling } = window;
  const { element, generation, beforePrepare } = request;
  const asAction = {
    action: { kind: 'focus' },
    element,
    generation,
    beforePrepare,
    beforeSend: beforePrepare,
  } as const;
  const attempt = new Attempt(tab, settling, asAction, signal);
  attempt.assertCurrent();
  if (tab.dialog) return readInDialog(window, request);
  const found = refs.locate(element.ref);
  if (!found) throw attempt.gone();
  attempt.frame = found.page.frame;
  // A reading is no action, so the work of the last one is still that action's.
  attempt.takeFirstSteps();
  try {
    const content = await Operation.run(tab, signal, (operation) =>
      readOnPage(new Subject(attempt, new IsolatedWorld(operation, found.page), found.id, element), request),
    );
    tab.assertInScope();
    return content;
  } catch (error) {
    throw isComputerUseError(error) ? error : (attempt.refusalFor(error) ?? error);
  }
}
