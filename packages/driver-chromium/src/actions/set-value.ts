import type { ActionHandler } from '@computer-exec/driver-kit';
import type { Subject } from '../input/last-check.ts';
import { TOGGLES } from '../observe/accessibility.ts';
import { chooseInList, chooseInPopup } from '../values/choose.ts';
import { setNativeOption, setPicker, setSelect } from '../values/native-controls.ts';
import { stepTo } from '../values/stepper.ts';
import { setState } from '../values/toggle.ts';
import { typeText } from '../values/type-text.ts';

async function setByKindOfField(subject: Subject, value: string): Promise<void> {
  const { attempt, world, node, element } = subject;
  const [field] = await world.callAll(['fieldOf', node], ['markField', node]);
  if (element.role === 'combobox' && (await world.call('isSelectOnly', node))) return chooseInPopup(subject, value);
  if (element.readOnly) throw attempt.steps.refusal('is read-only');
  if (field.kind === 'option') return setNativeOption(subject, value, field.multiple);
  if (TOGGLES.has(element.role) || element.checked !== undefined) return setState(subject, value);
  switch (field.kind) {
    case 'text':
    case 'rich-text':
      return typeText(subject, value, field.kind === 'rich-text');
    case 'picker':
      return setPicker(subject, field.type, value);
    case 'select':
      return setSelect(subject, field.options, value);
    case 'list':
      return chooseInList(subject, value);
    case 'stepped':
      return stepTo(subject, value);
    case 'none':
      throw attempt.steps.refusal('takes no value');
  }
}

export const setValue: ActionHandler<'set_value', Subject> = {
  fields: { value: true },
  async run(subject, { value }) {
    await setByKindOfField(subject, value);
    // Reading the value back has already waited for a frame.
    subject.attempt.redraw = 'none';
  },
};
