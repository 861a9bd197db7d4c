import type { ActionHandler } from '@computer-exec/driver-kit';
import type { OnElement } from './context.ts';
import { assertInside } from './points.ts';

export const drag: ActionHandler<'drag', OnElement> = {
  fields: { at: true, via: true, toAt: true },
  async run({ element, to, steps, deliver }, { at, via, toAt }) {
    assertInside(element, at);
    if (to) assertInside(to, toAt);
    await deliver(() => {
      element.onDrag?.({ to, at, via, toAt }, element);
      to?.onDrop?.(element, to);
    });
    if (to && !to.onDrop && !element.onDrag) steps.note('The application did not accept the drop there.');
  },
};
