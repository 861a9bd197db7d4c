import type { StepRole } from '@computer-exec/driver-kit';
import { method } from '../bus/application.ts';
import { surelyWithin } from '../observe/drift.ts';
import { aim } from './aim.ts';
import type { Attempt } from './attempt.ts';

/** Gives the element the focus, as the action itself or on the way to another. */
export async function moveFocus(attempt: Attempt, role: StepRole): Promise<void> {
  await attempt.activate();
  const { item, element } = attempt.entry;
  if (element.focused) return role === 'deliver' ? attempt.steps.done() : attempt.steps.approach();
  if (attempt.application.toolkit === 'gtk4') {
    // GTK 4 has no call for the focus, so this clicks, which counts as input.
    const middle = await aim(attempt);
    // A spin button has its arrows on the right.
    const at = item.role === 'spinbutton' ? { ...middle, x: (surelyWithin(attempt.item.node)?.x ?? 0) + 4 } : middle;
    await attempt.input(role, { kind: 'click', at, button: 'primary', count: 1 }, item);
  } else {
    const grab = method(item.node.path, 'Component', 'GrabFocus');
    const refused = (await attempt.command(role === 'deliver' ? role : 'approach', grab)) === false;
    if (refused && role === 'deliver') throw new Error('The application says that it did not move the focus.');
  }
  if (role === 'prepare') await attempt.recheck();
}
