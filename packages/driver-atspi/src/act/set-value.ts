import {
  type ComputerUseElement,
  ComputerUseError,
  describeElement,
  normalizeText,
  quote,
} from '@computer-exec/program-api';
import { method, setNumber } from '../bus/application.ts';
import { isEditable, takesFocus } from '../observe/abilities.ts';
import { rangeOf } from '../observe/scrollers.ts';
import { readRange } from '../observe/values.ts';
import type { Attempt } from './attempt.ts';
import { choose } from './choose.ts';
import { inShownForm, isIso, isSameDate } from './dates.ts';
import { focus } from './focus.ts';
import { press } from './press.ts';

/** Given the element afterwards: what it holds, if that is not what was asked for. */
type Verdict = (now: ComputerUseElement) => string | undefined;

const invalid = (attempt: Attempt, takes: string, value: string) =>
  new ComputerUseError(
    'invalid_action',
    `The ${describeElement(attempt.entry.element)} takes ${takes}, not ${quote(value)}.`,
  );

async function focusIfPossible(attempt: Attempt): Promise<void> {
  if (takesFocus(attempt.item, attempt.application.toolkit)) await focus(attempt, 'prepare');
}

async function setText(attempt: Attempt, value: string): Promise<Verdict> {
  if (value.includes('\0')) throw invalid(attempt, 'text with no NUL character', value);
  await focusIfPossible(attempt);
  await attempt.command(method(attempt.item.node.path, 'EditableText', 'SetTextContents', 's', value.toWellFormed()));
  return ({ value: now = '' }) => (now === value ? undefined : now);
}

async function setDate(attempt: Attempt, value: string): Promise<Verdict> {
  const shown = attempt.entry.element.value ?? '';
  const text = isIso(value) ? inShownForm(value, shown) : value;
  if (!text?.trim()) throw invalid(attempt, `the form that it shows, as in ${quote(shown)}`, value);
  await setText(attempt, text);
  // Qt goes on showing a date that it has not taken, until the caret moves to another part of it.
  await attempt.command(method(attempt.item.node.path, 'Text', 'SetCaretOffset', 'i', 0));
  return ({ value: now = '' }) => (isSameDate(now, text) ? undefined : now);
}

async function setRange(attempt: Attempt, value: string): Promise<Verdict> {
  const { node, role } = attempt.item;
  const wanted = value.trim() === '' ? Number.NaN : Number(value);
  if (!Number.isFinite(wanted)) throw invalid(attempt, 'a number', value);
  const [range, path] = [await readRange(attempt.application, node), rangeOf(node)?.path];
  if (!range || !path) throw attempt.refusal('no longer has a value. Observe again.');
  const { minimum, maximum } = range;
  if (role !== 'scrollbar') await focusIfPossible(attempt);
  const number = role === 'scrollbar' ? minimum + ((maximum - minimum) * wanted) / 100 : wanted;
  await attempt.command(setNumber(path, Math.min(maximum, Math.max(minimum, number))));
  // A scroll bar moves in whole pixels or rows, and a spin button's text can be formatted.
  const tolerance = role === 'scrollbar' ? Math.max(1, maximum - minimum) / 100 + 1 : Math.abs(number) * 1e-9;
  await attempt.settle();
  const { current = number } = (await readRange(attempt.application, node)) ?? {};
  return (now) => (Math.abs(current - number) <= tolerance ? undefined : (now.value ?? String(current)));
}

async function setState(attempt: Attempt, value: string): Promise<Verdict> {
  if (value !== 'true' && value !== 'false') throw invalid(attempt, '"true" or "false"', value);
  const { role } = attempt.item;
  const stateOf = (element: ComputerUseElement) =>
    String((role === 'option' ? element.selected : element.checked) ?? false);
  if (stateOf(attempt.entry.element) === value) attempt.sendNothing();
  else if (value === 'false' && /^(radio|menuitemradio|option)$/.test(role))
    throw attempt.refusal('is cleared only by choosing another.');
  else await press(attempt);
  // From "mixed", one press leads to either state.
  if (stateOf(attempt.entry.element) === 'mixed') {
    await attempt.settle();
    if (attempt.now?.element.enabled && stateOf(attempt.now.element) !== value) await press(attempt);
  }
  return (now) => (stateOf(now) === value ? undefined : stateOf(now));
}

async function setChoice(attempt: Attempt, value: string): Promise<Verdict> {
  const verdict: Verdict = ({ value: now = '' }) => (normalizeText(now) === normalizeText(value) ? undefined : now);
  if (verdict(attempt.entry.element) === undefined) attempt.sendNothing();
  else await choose(attempt, value);
  return verdict;
}

/** Qt presents a date or time field as a spin button whose range is empty. */
async function isDateField({ application, item }: Attempt): Promise<boolean> {
  if (application.toolkit !== 'qt' || item.role !== 'spinbutton') return false;
  const range = await readRange(application, item.node);
  return range?.minimum === 0 && range.maximum === 0;
}

function setterFor({ item }: Attempt, value: string) {
  if (item.role === 'slider' || item.role === 'scrollbar') return setRange;
  if (item.role === 'spinbutton' && rangeOf(item.node) && /^\s*-?[\d.]+\s*$/.test(value)) return setRange;
  if (isEditable(item) || item.role === 'spinbutton') return setText;
  return item.role === 'combobox' ? setChoice : setState;
}

export async function setValue(attempt: Attempt, value: string): Promise<void> {
  const setter = (await isDateField(attempt)) ? setDate : setterFor(attempt, value);
  const verdict = await setter(attempt, value);
  if (!attempt.sent) return;
  if (setter !== setRange) await attempt.settle();
  const now = attempt.now?.element;
  // A field that has gone, or has turned out to hide its text, cannot be compared.
  const actual = now && !now.secure ? verdict(now) : undefined;
  if (actual === undefined) return;
  const message = `The ${describeElement(attempt.entry.element)} holds ${quote(actual)}, which is not the value given.`;
  throw new ComputerUseError('value_mismatch', message, { actual });
}
