import type { ActionHandler } from '@computer-exec/driver-kit';
import { click } from '../input/pointer.ts';
import type { Subject } from '../input/subject.ts';
import { setNativeOption } from '../values/native-controls.ts';

export const press: ActionHandler<'press', Subject> = {
  fields: { count: [1, 2], button: ['primary', 'secondary'], at: false, modifiers: false },
  async run(subject, action) {
    const [, field] =
      subject.element.role === 'option' ? await subject.run([subject.lastCheck, ['fieldOf', subject.id]]) : [];
    await (field?.kind === 'option' ? setNativeOption(subject, field, 'true') : click(subject, 'deliver', action));
  },
};
