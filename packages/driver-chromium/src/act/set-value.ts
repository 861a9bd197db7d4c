import { ComputerUseError, normalizeText, quote } from '@computer-exec/program-api';
import { stateOf, TOGGLES } from '../observe/accessibility.ts';
import { readAxNode } from '../observe/trees.ts';
import type { SelectOption } from '../page/fields.ts';
import { aimAt } from './aim.ts';
import { chooseInList, chooseInPopup } from './choose.ts';
import { dispatchKey, takeFocus } from './keyboard.ts';
import type { Subject } from './last-check.ts';
import { press } from './pointer.ts';
import { typeText } from './type-text.ts';
import { expectValue, invalid, lacksOption, mismatch, readBack } from './values.ts';

const MAX_STEPS = 1_000;
const PICKER_EXAMPLES: Record<string, string> = {
  date: '2025-01-31',
  time: '13:45',
  'datetime-local': '2025-01-31T13:45',
  month: '2025-01',
  week: '2025-W05',
  color: '#0080ff',
  range: '5',
};

function parseState(subject: Subject, value: string): boolean {
  if (value !== 'true' && value !== 'false') throw invalid(subject, 'takes the value "true" or "false"');
  return value === 'true';
}

async function setPicker(subject: Subject, type: string, value: string): Promise<void> {
  const { attempt, world, node } = subject;
  if (!(await world.call('isWellFormed', type, value))) {
    throw invalid(subject, `takes a value such as "${PICKER_EXAMPLES[type]}"`);
  }
  await takeFocus(subject);
  await attempt.send(() => world.call('assign', node, type === 'range' ? String(Number(value)) : value));
  const actual = await readBack(subject);
  if (actual && !(await world.call('holds', actual.field, value))) throw mismatch(subject, value, actual.value);
}

async function pickOption(subject: Subject, options: SelectOption[], value: string): Promise<void> {
  const { attempt, world, node } = subject;
  const labelled = options.filter(({ label }) => normalizeText(label) === normalizeText(value));
  const matches = labelled.length > 0 ? labelled : options.filter((option) => option.value === value);
  const [option, rival] = matches.filter(({ disabled }) => !disabled);
  if (!option) {
    if (matches.length > 0) throw attempt.refusal(`has its option ${quote(value)} disabled`);
    throw attempt.refusal(
      lacksOption(
        value,
        options.map(({ label }) => label),
      ),
    );
  }
  if (matches.some((other) => rival && !other.disabled && other.value !== option.value)) {
    throw new ComputerUseError(
      'ambiguous',
      `The ${attempt.name} has several options ${quote(value)}. Press one of them.`,
    );
  }
  await takeFocus(subject);
  await attempt.send(() => world.call('chooseIndex', node, options.indexOf(option)));
  await expectValue(subject, option.label);
}

/** An option of a native select, which has no box of its own while the select is closed. */
export async function setOption(subject: Subject, selected: boolean, multiple: boolean): Promise<void> {
  const { attempt, world, node } = subject;
  if (!selected && !multiple && stateOf(subject.ax).selected) throw invalid(subject, 'is unset by choosing another');
  const select = await world.find('selectOf', node);
  if (!select) throw attempt.refusal('has left its list');
  await takeFocus({ ...subject, node: select });
  await attempt.send(() => world.call('chooseOption', node, selected));
  await expectValue(subject, String(selected));
}

/** The state of the toggle, or of the one that has taken its place. */
async function readState({ operation, world, node }: Subject): Promise<boolean | 'mixed' | undefined> {
  const toggle = await world.find('successorOf', node);
  if (!toggle) return undefined;
  const native = await world.call('nativeState', toggle);
  if (native !== undefined) return native;
  const described = await operation.send('DOM.describeNode', { objectId: toggle.objectId });
  const { checked, selected } = stateOf(await readAxNode(operation, described.node.backendNodeId));
  return checked ?? selected;
}

async function setToggle(subject: Subject, wanted: boolean): Promise<void> {
  const { attempt, world, element } = subject;
  let state = await readState(subject);
  if ((state ?? false) === wanted) {
    await aimAt(subject);
    return attempt.prepare(async () => {});
  }
  if (!wanted && element.role.endsWith('radio')) throw invalid(subject, 'is unset by choosing another');
  // From the mixed state, one press leads to either of the other two.
  for (let presses = state === 'mixed' ? 2 : 1; presses > 0; presses--) {
    await press(subject, { kind: 'press' });
    await world.call('restAfterInput');
    state = await readState(subject);
    // An option whose list has closed, or a row that has left its filter, has no state left to compare.
    if (state === undefined || state === wanted) return;
  }
  throw mismatch(subject, String(wanted), String(state));
}

/** A slider or spin button that the page draws itself is moved with the arrow keys, as ARIA prescribes. */
async function stepTo(subject: Subject, value: string): Promise<void> {
  const { attempt, world, node, element } = subject;
  const wanted = Number(value);
  if (value.trim() === '' || !Number.isFinite(wanted)) throw invalid(subject, 'takes a number');
  await takeFocus(subject);
  const vertical = element.role !== 'slider' || (await world.call('isVertical', node));
  let now = Number(await world.call('readValue', node));
  const rising = wanted > now;
  const key = vertical ? (rising ? 'ArrowUp' : 'ArrowDown') : rising ? 'ArrowRight' : 'ArrowLeft';
  for (let step = 0; step < MAX_STEPS && (rising ? now < wanted : now > wanted); step++) {
    if (!(await world.call('hasFocus', node))) {
      if (step === 0) throw attempt.refusal('does not keep the focus');
      break;
    }
    await attempt.send(() => dispatchKey(subject, { key, modifiers: [] }));
    const before = now;
    now = Number(await world.call('readValue', node));
    if (now === before) now = Number((await readBack(subject))?.value);
    if (rising ? now <= before : now >= before) break;
  }
  await expectValue(subject, value, (text) => String(Number(text)));
}

export async function setValue(subject: Subject, value: string): Promise<void> {
  const { attempt, world, node, element } = subject;
  const [field] = await world.callAll(['fieldOf', node], ['markField', node]);
  if (element.role === 'combobox' && (await world.call('isSelectOnly', node))) return chooseInPopup(subject, value);
  if (element.readOnly) throw attempt.refusal('is read-only');
  if (field.kind === 'option') return setOption(subject, parseState(subject, value), field.multiple);
  if (TOGGLES.has(element.role) || element.checked !== undefined) return setToggle(subject, parseState(subject, value));
  switch (field.kind) {
    case 'text':
    case 'rich-text':
      return typeText(subject, value, field.kind === 'rich-text');
    case 'picker':
      return setPicker(subject, field.type, value);
    case 'select':
      return pickOption(subject, field.options, value);
    case 'list':
      return chooseInList(subject, value);
    case 'stepped':
      return stepTo(subject, value);
    case 'none':
      throw attempt.refusal('takes no value');
  }
}
