import type { ActionHandler } from '@computer-exec/driver-kit';
import { pointAt } from '../input/aim.ts';
import { withModifiers } from '../input/modifiers.ts';
import { click } from '../input/pointer.ts';
import type { Subject } from '../input/subject.ts';
import { setNativeOption } from '../values/native-controls.ts';

export const press: ActionHandler<'press', Subject> = {
  fields: { count: [1, 2, 3], button: ['primary', 'secondary'], at: true, modifiers: true },
  async run(subject, { count, button, at, modifiers = [] }) {
    await pointAt(subject, at);
    if (modifiers.length > 0)
      return withModifiers(subject, modifiers, (held) => click(subject, 'deliver', { count, button, held }));
    const [, field] =
      subject.element.role === 'option' ? await subject.run([subject.lastCheck, ['fieldOf', subject.id]]) : [];
    // A script can choose an option, but only the pointer can mean more than that.
    const isDouble = field?.kind === 'option' && field.select.role === 'listbox' && (count ?? 1) > 1;
    if (field?.kind === 'option' && !isDouble && !at && button !== 'secondary')
      await setNativeOption(subject, field, 'true');
    else await click(subject, 'deliver', { count, button });
  },
};
