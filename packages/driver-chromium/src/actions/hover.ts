import type { ActionHandler } from '@computer-exec/driver-kit';
import type { Subject } from '../input/last-check.ts';
import { aimWhenStill, dispatchMouse } from '../input/pointer.ts';

export const hover: ActionHandler<'hover', Subject> = {
  fields: {},
  async run(subject) {
    const point = await aimWhenStill(subject, false);
    await subject.world.call('noteHover', subject.node);
    await subject.attempt.send('deliver', () => dispatchMouse(subject, [{ type: 'mouseMoved', ...point }]));
  },
};
