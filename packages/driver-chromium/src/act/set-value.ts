import { ComputerUseError, normalizeText, quote } from '@computer-exec/program-api';
import { type AxNode, stateOf, TOGGLES } from '../observe/accessibility.ts';
import { readPage } from '../observe/read-page.ts';
import { isSecret } from '../observe/secrets.ts';
import type { SelectOption } from '../page/fields.ts';
import { aimAt } from './aim.ts';
import { sendGuarded } from './guarded.ts';
import { dispatchKey, takeFocus } from './keyboard.ts';
import { readAxNode, type Subject } from './last-check.ts';
import { press } from './pointer.ts';

const MAX_STEPS = 1_000;
const MAX_LISTED_OPTIONS = 20;
const PICKER_EXAMPLES: Record<string, string> = {
  date: '2025-01-31',
  time: '13:45',
  'datetime-local': '2025-01-31T13:45',
  month: '2025-01',
  week: '2025-W05',
  color: '#0080ff',
  range: '5',
};

function invalid({ attempt }: Subject, reason: string): ComputerUseError {
  return new ComputerUseError('invalid_action', `The ${attempt.name} ${reason}.`);
}

function mismatch({ attempt }: Subject, wanted: string, actual: string): ComputerUseError {
  const message = `The ${attempt.name} holds ${quote(actual)}, not ${quote(wanted)}: the page rejected or rewrote it.`;
  return new ComputerUseError('value_mismatch', message, { actual });
}

/** The value once the page has answered. Undefined if the field has gone, or has become secure. */
async function readBack({ world, node }: Subject): Promise<string | undefined> {
  await world.call('comeToRest', 1);
  const [value, secrecy] = await Promise.all([world.call('readValue', node), world.call('secrecyOf', node)]);
  return isSecret(secrecy) ? undefined : value;
}

async function expectValue(subject: Subject, wanted: string, canonical = (text: string) => text): Promise<void> {
  const actual = await readBack(subject);
  if (actual !== undefined && canonical(actual) !== canonical(wanted)) throw mismatch(subject, wanted, actual);
}

function parseState(subject: Subject, value: string): boolean {
  if (value !== 'true' && value !== 'false') throw invalid(subject, 'takes the value "true" or "false"');
  return value === 'true';
}

async function typeText(subject: Subject, value: string, rich: boolean): Promise<void> {
  const { attempt, operation, world, node } = subject;
  await takeFocus(subject);
  await attempt.prepare(() => world.call('selectContents', node));
  if (!(await world.call('hasFocus', node))) throw attempt.refusal('does not keep the focus');
  await sendGuarded(subject, 'text', () =>
    value === ''
      ? dispatchKey(subject, { key: 'Delete', modifiers: [] })
      : operation.send('Input.insertText', { text: value }),
  );
  if (!rich) return expectValue(subject, value, (text) => text.replace(/\r\n?/g, '\n'));
  await world.call('comeToRest', 1);
  // An editor is free to turn line breaks into paragraphs, and spaces into ones that do not collapse.
  const plain = await world.call('readValue', node);
  if (plain === undefined || normalizeText(plain) === normalizeText(value)) return;
  // Only a whole reading keeps the breaks between paragraphs, and leaves out a secure element among them.
  const { elements } = await readPage(operation, subject.registry);
  const actual = elements.find(({ ref }) => ref === subject.element.ref)?.value;
  if (actual !== undefined && normalizeText(actual) !== normalizeText(value)) throw mismatch(subject, value, actual);
}

async function setPicker(subject: Subject, type: string, value: string): Promise<void> {
  const { attempt, world, node } = subject;
  if (!(await world.call('isWellFormed', type, value))) {
    throw invalid(subject, `takes a value such as "${PICKER_EXAMPLES[type]}"`);
  }
  await takeFocus(subject);
  await attempt.send(() => world.call('assign', node, type === 'range' ? String(Number(value)) : value));
  const actual = await readBack(subject);
  if (actual !== undefined && !(await world.call('holds', node, value))) throw mismatch(subject, value, actual);
}

async function pickOption(subject: Subject, options: SelectOption[], value: string): Promise<void> {
  const { attempt, world, node } = subject;
  const labelled = options.filter(({ label }) => normalizeText(label) === normalizeText(value));
  const matches = labelled.length > 0 ? labelled : options.filter((option) => option.value === value);
  const [option, rival] = matches.filter(({ disabled }) => !disabled);
  if (!option) {
    if (matches.length > 0) throw attempt.refusal(`has its option ${quote(value)} disabled`);
    const labels = options.slice(0, MAX_LISTED_OPTIONS).map(({ label }) => quote(label, 60));
    const more = options.length > labels.length ? ` and ${options.length - labels.length} more` : '';
    throw attempt.refusal(`has no option ${quote(value)}. It has ${labels.join(', ') || 'none'}${more}`);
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

async function setToggle(subject: Subject, wanted: boolean): Promise<void> {
  const { attempt, operation, world, backendNodeId, element } = subject;
  const read = (ax: AxNode | undefined) => stateOf(ax).checked ?? stateOf(ax).selected;
  let state = read(subject.ax);
  if ((state ?? false) === wanted) {
    await aimAt(subject);
    return attempt.prepare(async () => {});
  }
  if (!wanted && element.role.endsWith('radio')) throw invalid(subject, 'is unset by choosing another');
  // From the mixed state, one press leads to either of the other two.
  for (let presses = state === 'mixed' ? 2 : 1; presses > 0; presses--) {
    await press(subject, { kind: 'press' });
    await world.call('comeToRest', 1);
    state = read(await readAxNode(operation, backendNodeId));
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
    if (now === before) now = Number(await readBack(subject));
    if (rising ? now <= before : now >= before) break;
  }
  await expectValue(subject, value, (text) => String(Number(text)));
}

export async function setValue(subject: Subject, value: string): Promise<void> {
  const { attempt, world, node, element } = subject;
  if (element.readOnly) throw attempt.refusal('is read-only');
  const field = await world.call('fieldOf', node);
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
    case 'stepped':
      return stepTo(subject, value);
    case 'none':
      throw attempt.refusal('takes no value');
  }
}
