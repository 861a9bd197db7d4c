// Pickers and selects open browser windows that take no input from the page's session, so they are set by script.
import { pickOption, wantedState } from '@computer-exec/driver-kit';
import { reachByKeys } from '../input/keyboard.ts';
import type { Subject } from '../input/subject.ts';
import type { Field, SelectOption } from '../page/act/fields.ts';
import { expectHeld } from './read-back.ts';

const PICKER_EXAMPLES: Record<string, string> = {
  date: '2025-01-31',
  time: '13:45',
  'datetime-local': '2025-01-31T13:45',
  month: '2025-01',
  week: '2025-W05',
  color: '#0080ff',
  range: '5',
};

type Setter =
  ['assign', number, string] | ['chooseOnly', number, number, string] | ['chooseOption', number, number, boolean];

/** The page checks and sets in one call, so the control cannot change in between. */
async function deliver(subject: Subject, control: Subject, setter: Setter): Promise<void> {
  const { attempt, world } = subject;
  attempt.guarded.add(world);
  await reachByKeys(control, ['takeFocus', control.id, false], ['guardTyping', control.id, 'key']);
  const [set] = await attempt.send('deliver', () => world.callAll(setter, ['lowerGuard']));
  if (!set) throw attempt.steps.heldBack();
}

export async function setPicker(subject: Subject, type: string, value: string): Promise<void> {
  const { attempt, world, id } = subject;
  const spelled = await world.call('spellValue', type, value);
  if (spelled === undefined)
    throw attempt.steps.refusal(`takes a value such as "${PICKER_EXAMPLES[type]}"`, 'invalid_action');
  await deliver(subject, subject, ['assign', id, type === 'range' ? spelled : value]);
  await expectHeld(subject, value, (actual) => actual === value || actual === spelled);
}

export async function setSelect(subject: Subject, options: SelectOption[], value: string): Promise<void> {
  const picked = pickOption(options, value);
  if (!picked.option) throw subject.attempt.steps.refusal(picked.reason, picked.code);
  const { label } = picked.option;
  await deliver(subject, subject, ['chooseOnly', subject.id, options.indexOf(picked.option), label]);
  await expectHeld(subject, label);
}

/** An option of a native select, which has no box of its own while the select is closed. */
export async function setNativeOption(
  subject: Subject,
  field: Extract<Field, { kind: 'option' }>,
  value: string,
): Promise<void> {
  const { multiple, selected, select } = field;
  const wanted = wantedState(subject.attempt.steps, { state: selected, exclusive: !multiple }, value);
  await deliver(subject, subject.beside(select.id, select), ['chooseOption', subject.id, select.id, wanted]);
  await expectHeld(subject, value);
}
