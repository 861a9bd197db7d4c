import type { ActionHandler } from '@computer-exec/driver-kit';
import { aimAt, hovering, pointAt } from '../input/aim.ts';
import { confirmPointer, dispatchMouse } from '../input/pointer.ts';
import type { Subject } from '../input/subject.ts';

export const hover: ActionHandler<'hover', Subject> = {
  fields: { at: true },
  async run(subject, { at }) {
    await pointAt(subject, at);
    const { point } = await aimAt(subject, 'hover', ['noteHover', subject.id], ['sawPointer']);
    hovering.add(subject.world.page);
    await subject.attempt.send('deliver', () => dispatchMouse(subject, [{ type: 'mouseMoved', ...point }]));
    await confirmPointer(subject);
  },
};
