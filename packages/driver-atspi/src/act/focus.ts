import { method } from '../bus/application.ts';
import { surelyWithin } from '../observe/drift.ts';
import type { Attempt } from './attempt.ts';

/** Gives the element the focus, as the action itself or on the way to another. */
export async function focus(attempt: Attempt, step: 'prepare' | 'send'): Promise<void> {
  await attempt.activate();
  const { item, element } = attempt.entry;
  if (element.focused) return attempt.sendNothing();
  if (attempt.application.toolkit === 'gtk4') {
    const middle = await attempt.aim();
    // A spin button has its arrows on the right.
    const at = item.role === 'spinbutton' ? { ...middle, x: (surelyWithin(attempt.item.node)?.x ?? 0) + 4 } : middle;
    await attempt.input({ kind: 'click', at, button: 'primary', count: 1 }, item, step);
  } else {
    await attempt.command(method(item.node.path, 'Component', 'GrabFocus'), step);
  }
  if (step === 'prepare') await attempt.recheck();
}
