import type { ActionHandler } from '@computer-exec/driver-kit';
import type { Subject } from '../input/subject.ts';
import { chooseInList, chooseInPopup, chooseInWidget, noteSuggestions } from '../values/choose.ts';
import { setNativeOption, setPicker, setSelect } from '../values/native-controls.ts';
import { typePassword } from '../values/password.ts';
import { stepTo } from '../values/stepper.ts';
import { setState } from '../values/toggle.ts';
import { typeText } from '../values/type-text.ts';

export const setValue: ActionHandler<'set_value', Subject> = {
  fields: { value: true, secret: true },
  async run(subject, { value = '' }) {
    const { attempt, id, element } = subject;
    if (attempt.secret) return typePassword(subject, attempt.secret);
    // Most of these are text fields, and this saves asking first.
    if (/^(textbox|searchbox)$/.test(element.role) && (await typeText(subject, value))) return;
    const [now, field] = await subject.run([subject.lastCheck, ['fieldOf', id], ['markField', id]]);
    if (now.readOnly && field.kind !== 'text') throw attempt.steps.refusal('is read-only');
    if (field.kind === 'replaced') return chooseInWidget(subject, field, value);
    if (field.kind === 'option') return setNativeOption(subject, field, value);
    if (now.role === 'option' || now.checked !== undefined)
      return setState(subject, now.checked ?? now.selected ?? false, value);
    switch (field.kind) {
      case 'text':
        if (field.suggests) await subject.world.call('noteOptions');
        await typeText(subject, value);
        return field.suggests ? noteSuggestions(subject, value) : undefined;
      case 'picker':
        return setPicker(subject, field.type, value);
      case 'select':
        return setSelect(subject, field.options, value);
      case 'popup':
        return chooseInPopup(subject, value);
      case 'list':
        return chooseInList(subject, value);
      case 'stepped':
        return stepTo(subject, field.vertical, value);
      case 'none':
        throw attempt.steps.refusal('takes no value');
    }
  },
};
