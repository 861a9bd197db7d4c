// Pickers and selects open browser windows that take no input from the page's session, so they are set by script.
import { expectValue, mismatch, pickOption, wantedState } from '@computer-exec/driver-kit';
import { takeFocus } from '../input/keyboard.ts';
import type { Subject } from '../input/last-check.ts';
import { stateOf } from '../observe/accessibility.ts';
import type { SelectOption } from '../page/fields.ts';
import { readBack } from './read-back.ts';

const PICKER_EXAMPLES: Record<string, string> = {
  date: '2025-01-31',
  time: '13:45',
  'datetime-local': '2025-01-31T13:45',
  month: '2025-01',
  week: '2025-W05',
  color: '#0080ff',
  range: '5',
};

/** A script can set a control that the page has just removed, to no effect. */
async function deliver({ attempt, world, node }: Subject, set: () => Promise<unknown>): Promise<void> {
  const [connected] = await attempt.send('deliver', () => Promise.all([world.call('isConnected', node), set()]));
  if (!connected) attempt.steps.notTaken();
}

export async function setPicker(subject: Subject, type: string, value: string): Promise<void> {
  const { attempt, world, node } = subject;
  if (!(await world.call('isWellFormed', type, value))) {
    throw attempt.steps.refusal(`takes a value such as "${PICKER_EXAMPLES[type]}"`, 'invalid_action');
  }
  await takeFocus(subject);
  await deliver(subject, () => world.call('assign', node, type === 'range' ? String(Number(value)) : value));
  const actual = await readBack(subject);
  if (actual && !(await world.call('holds', actual.field, value))) throw mismatch(attempt.steps, value, actual.value);
}

export async function setSelect(subject: Subject, options: SelectOption[], value: string): Promise<void> {
  const { attempt, world, node } = subject;
  const picked = pickOption(options, value);
  if (!picked.option) throw attempt.steps.refusal(picked.reason, picked.code);
  await takeFocus(subject);
  await deliver(subject, () => world.call('chooseIndex', node, options.indexOf(picked.option)));
  expectValue(attempt.steps, picked.option.label, (await readBack(subject))?.value);
}

/** An option of a native select, which has no box of its own while the select is closed. */
export async function setNativeOption(subject: Subject, value: string, multiple: boolean): Promise<void> {
  const { attempt, world, node, ax } = subject;
  const selected = wantedState(attempt.steps, { state: stateOf(ax).selected === true, exclusive: !multiple }, value);
  const select = await world.find('selectOf', node);
  if (!select) throw attempt.steps.refusal('has left its list');
  await takeFocus({ ...subject, node: select });
  await deliver(subject, () => world.call('chooseOption', node, selected));
  expectValue(attempt.steps, value, (await readBack(subject))?.value);
}
