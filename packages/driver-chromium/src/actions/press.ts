import type { ActionHandler } from '@computer-exec/driver-kit';
import type { Subject } from '../input/last-check.ts';
import { click } from '../input/pointer.ts';
import { setNativeOption } from '../values/native-controls.ts';

export const press: ActionHandler<'press', Subject> = {
  fields: { count: [1, 2], button: ['primary', 'secondary'] },
  async run(subject, action) {
    const field = subject.element.role === 'option' ? await subject.world.call('fieldOf', subject.node) : undefined;
    await (field?.kind === 'option'
      ? setNativeOption(subject, 'true', field.multiple)
      : click(subject, 'deliver', action));
    subject.attempt.redraw = 'answer';
  },
};
