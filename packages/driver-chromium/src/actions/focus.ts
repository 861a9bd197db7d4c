import type { ActionHandler } from '@computer-exec/driver-kit';
import { aimAt } from '../input/aim.ts';
import type { Subject } from '../input/last-check.ts';
import { property } from '../observe/accessibility.ts';

export const focus: ActionHandler<'focus', Subject> = {
  fields: {},
  async run(subject) {
    const { attempt, world, node, ax, element } = subject;
    if (!property(ax, 'focusable')) throw attempt.steps.refusal('does not take the focus');
    if (element.role !== 'document') await aimAt(subject);
    await attempt.send('deliver', () => world.call('focus', node, false));
  },
};
