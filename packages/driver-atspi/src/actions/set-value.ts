import {
  type ActionHandler,
  expectValue,
  isRadio,
  mismatch,
  parseNumber,
  type StepRole,
  sameWords,
  setToggle,
} from '@computer-exec/driver-kit';
import { type ComputerUseElement, ComputerUseError } from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';
import { method, setNumber } from '../bus/application.ts';
import { Role } from '../bus/constants.ts';
import type { Attempt } from '../input/attempt.ts';
import { pressElement } from '../input/press.ts';
import { isEditable } from '../observe/abilities.ts';
import { closest } from '../observe/node.ts';
import { rangeOf } from '../observe/scrollers.ts';
import { readRange } from '../observe/values.ts';
import { setCell } from '../values/cell.ts';
import { choose } from '../values/choose.ts';
import { setDatePart, setDateParts } from '../values/date-parts.ts';
import { inShownForm, isIso, isSameDate } from '../values/dates.ts';
import { setSecret } from '../values/secret.ts';
import { setTableCell } from '../values/table-cell.ts';
import { focusIfPossible, putText, readValue, setText } from '../values/text.ts';

/** The element once the application has answered. Undefined if it has gone, or has turned out to hide its text. */
async function readBack(attempt: Attempt): Promise<ComputerUseElement | undefined> {
  await attempt.settle();
  const now = attempt.now?.element;
  return now?.secure ? undefined : now;
}

async function setDate(attempt: Attempt, value: string): Promise<void> {
  const shown = attempt.entry.element.value ?? '';
  const text = isIso(value) ? inShownForm(value, shown) : value;
  if (!text?.trim())
    throw attempt.steps.refusal(
      `takes the form that it shows, as in ${quote(shown)}, not ${quote(value)}`,
      'invalid_action',
    );
  await putText(attempt, 'prepare', text);
  // Qt goes on showing a date that it has not taken, until the caret moves to another part of it.
  await attempt.command('deliver', method(attempt.item.node.path, 'Text', 'SetCaretOffset', 'i', 0));
  expectValue(attempt.steps, value, await readValue(attempt), (actual) => isSameDate(actual, text));
}

async function setRange(attempt: Attempt, value: string): Promise<void> {
  const { node, role } = attempt.item;
  const wanted = parseNumber(attempt.steps, value);
  const [range, path] = [await readRange(attempt.application, node), rangeOf(node)?.path];
  if (!range || !path) throw attempt.steps.refusal('no longer has a value. Observe again');
  const { minimum, maximum } = range;
  if (role !== 'scrollbar') await focusIfPossible(attempt);
  const number = role === 'scrollbar' ? minimum + ((maximum - minimum) * wanted) / 100 : wanted;
  await attempt.command('deliver', setNumber(path, Math.min(maximum, Math.max(minimum, number))));
  // A scroll bar moves in whole pixels or rows, and a spin button's text can be formatted.
  const tolerance = role === 'scrollbar' ? Math.max(1, maximum - minimum) / 100 + 1 : Math.abs(number) * 1e-9;
  const now = await readBack(attempt);
  const { current = number } = (await readRange(attempt.application, node)) ?? {};
  const actual = now && (now.value ?? String(current));
  expectValue(attempt.steps, value, actual, () => Math.abs(current - number) <= tolerance);
}

function setState(attempt: Attempt, value: string): Promise<void> {
  const { role, node } = attempt.item;
  // A plain click would drop the options that are chosen already.
  const isOneOfMany = role === 'option' && node.page && closest(node, ({ states }) => states.multiselectable);
  const stateOf = (element: ComputerUseElement) => (role === 'option' ? element.selected : element.checked) ?? false;
  const press = async (step: StepRole) => {
    // Toolkits carry out a press on a control that an earlier press has disabled.
    if (attempt.steps.sent) await attempt.recheck();
    await pressElement(attempt, step, isOneOfMany ? { modifiers: ['Control'] } : {});
    const now = await readBack(attempt);
    return now && stateOf(now);
  };
  const exclusive = isRadio(role) || (role === 'option' && !isOneOfMany);
  return setToggle(attempt.steps, { state: stateOf(attempt.entry.element), exclusive, press }, value);
}

async function setChoice(attempt: Attempt, value: string): Promise<void> {
  const whyNot =
    attempt.item.value !== undefined && sameWords(attempt.item.value, value) ? undefined : await choose(attempt, value);
  const actual = await readValue(attempt);
  if (whyNot && attempt.now && attempt.item.node.standsFor && actual === undefined)
    throw new ComputerUseError('value_mismatch', `The ${attempt.steps.name} was left as it was: ${whyNot}.`);
  if (whyNot && attempt.now) throw mismatch(attempt.steps, value, actual ?? '', whyNot);
  expectValue(attempt.steps, value, actual, sameWords);
}

/** Qt presents a date or time field as a spin button whose range is empty. */
async function isDateField({ application, item }: Attempt): Promise<boolean> {
  if (application.toolkit !== 'qt' || item.role !== 'spinbutton') return false;
  const range = await readRange(application, item.node);
  return range?.minimum === 0 && range.maximum === 0;
}

function setterFor({ item }: Attempt, value: string) {
  if (item.node.cell) return setCell;
  if (item.role === 'cell') return setTableCell;
  if (item.node.role === Role.dateEditor) return setDateParts;
  if (item.role === 'spinbutton' && item.node.parent?.role === Role.dateEditor) return setDatePart;
  if (item.node.page && isEditable(item)) return setText;
  if (item.role === 'slider' || item.role === 'scrollbar') return setRange;
  if (item.role === 'spinbutton' && rangeOf(item.node) && /^\s*-?[\d.]+\s*$/.test(value)) return setRange;
  if (isEditable(item) || item.role === 'spinbutton') return setText;
  return item.role === 'combobox' ? setChoice : setState;
}

export const setValue: ActionHandler<'set_value', Attempt> = {
  fields: { value: true, secret: true },
  async run(attempt, { value = '' }) {
    if (attempt.secret) return setSecret(attempt, attempt.secret);
    const setter = (await isDateField(attempt)) ? setDate : setterFor(attempt, value);
    await setter(attempt, value);
  },
};
