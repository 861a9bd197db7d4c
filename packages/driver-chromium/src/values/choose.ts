import { mismatch, onlyTyped, pickOption } from '@computer-exec/driver-kit';
import { isComputerUseError } from '@computer-exec/program-api';
import { normalizeText } from '@computer-exec/utils';
import { aimAt } from '../input/aim.ts';
import { dispatchKey } from '../input/keyboard.ts';
import { click } from '../input/pointer.ts';
import type { Subject } from '../input/subject.ts';
import { refreshInternals } from '../observe/internals.ts';
import type { Field } from '../page/act/fields.ts';
import type { Option } from '../page/act/options.ts';
import { clickForValue } from './click-for-value.ts';
import { readOnceSettled } from './read-back.ts';

/** How long a list may take to open, if the page shows no sign of working on it. */
const OPENING_MS = 1_000;

const labelOf = ({ label = '' }: Option) => normalizeText(label);
const isChosen = ({ selected, checked }: Option) => selected === true || checked === true;

/** For a control that already has the value. It is still refused if a person could not reach it. */
async function leaveAsItIs(subject: Subject): Promise<void> {
  await aimAt(subject, 'hover');
  subject.attempt.steps.done();
}

async function optionsOf({ world, id }: Subject, orNew: boolean): Promise<Option[]> {
  await refreshInternals(world);
  return world.call('optionsOf', id, orNew);
}

/** These options or, if the wanted one is not among them, those that scrolling brings. */
async function scrollToOption(subject: Subject, options: Option[], orNew: boolean, value: string): Promise<Option[]> {
  const isThere = options.some((option) => labelOf(option) === normalizeText(value));
  return isThere ? options : subject.finish(['findOption', subject.id, orNew, normalizeText(value)]);
}

/** Says that typing in a combo box has chosen nothing, and what it offers. */
export async function noteSuggestions(subject: Subject, value: string): Promise<void> {
  const { attempt } = subject;
  if (value === '') return;
  await attempt.settling.wait(attempt.signal);
  attempt.steps.note(onlyTyped(await optionsOf(subject, true)));
}

/** Selects an option of a list box that the page draws itself. */
export async function chooseInList(subject: Subject, value: string): Promise<void> {
  const { steps } = subject.attempt;
  const picked = pickOption(await scrollToOption(subject, await optionsOf(subject, false), false, value), value);
  if (!picked.option) throw steps.refusal(picked.reason, picked.code);
  const { option } = picked;
  const target = subject.beside(option.id, option);
  // In a list that stays open, a second press would take the choice back.
  if (isChosen(option) && option.several) return leaveAsItIs(target);
  const sameAs = (options: Option[]) => options.filter((other) => labelOf(other) === labelOf(option));
  // A list that has closed, or has moved the option elsewhere, has no state left to compare.
  const holds = (options: Option[]) => sameAs(options).length === 0 || sameAs(options).some(isChosen);
  const now = await clickForValue(target, 'deliver', () =>
    readOnceSettled(subject, () => optionsOf(subject, false), holds),
  );
  if (!holds(now)) throw mismatch(steps, value, now.filter(isChosen).map(labelOf).join(', '));
  if (sameAs(now).length > 0) steps.done();
}

async function shownBy({ world, id }: Subject): Promise<string | undefined> {
  const shown = await world.call('readChoice', id);
  return shown && normalizeText(shown);
}

/** The options of a combo box that has been opened, once the wanted one is among them or no more are to come. */
async function awaitOptions(subject: Subject, value: string): Promise<Option[]> {
  const read = () => optionsOf(subject, true);
  let options = await readOnceSettled(subject, read, (found) => pickOption(found, value).option);
  // A lone option can be the list's "Loading" notice.
  const isFilled = () => options.length > 1 || pickOption(options, value).option;
  for (const end = performance.now() + OPENING_MS; !isFilled() && performance.now() < end; options = await read()) {
    await subject.world.call('waitForScrollEnd', 1);
  }
  return options;
}

/** Opens a combo box that takes no text, and presses one of its options. */
export async function chooseInPopup(subject: Subject, value: string): Promise<void> {
  const { attempt, world } = subject;
  const { steps } = attempt;
  const wanted = normalizeText(value);
  const [before, open] = await Promise.all([shownBy(subject), world.call('isExpanded', subject.id)]);
  const isSet = (before === wanted && !open) || (await world.call('hasChosen', subject.id, wanted));
  if (isSet) return leaveAsItIs(subject);
  await world.call('noteOptions');
  if (!open) await click(subject, 'prepare');
  const options = await scrollToOption(subject, await awaitOptions(subject, value), true, value);

  async function failure(why?: string): Promise<Error> {
    const actual = await shownBy(subject);
    return actual === undefined ? new Error('It has left the page.') : mismatch(steps, value, actual, why);
  }

  const picked = pickOption(options, value);
  if (!picked.option) {
    if (open) throw steps.refusal(picked.reason, picked.code);
    // The press that opened the list has been sent, so this can no longer be a refusal.
    if (options.length > 0 && (await world.call('isChoosing'))) {
      await attempt.send('prepare', () => dispatchKey(subject, { key: 'Escape', modifiers: [] }));
    }
    throw await failure(`it ${picked.reason}`);
  }
  const { option } = picked;
  if (option.selected && option.several) return steps.done();
  const others = options.map(labelOf).filter((label) => label !== wanted);
  const holds = (shown: string | undefined) => {
    if (shown === undefined || shown === wanted) return true;
    if (shown === '' || others.includes(shown) || (shown === before && !option.selected)) return false;
    // A box may add to the option's label, as with several choices, or leave out its description.
    return shown.includes(wanted) || wanted.includes(shown);
  };
  const read = () => readOnceSettled(subject, () => shownBy(subject), holds);
  const shown = await clickForValue(subject.beside(option.id, option), 'deliver', read).catch(
    async (error: unknown) => {
      if (open || !isComputerUseError(error) || !['not_actionable', 'stale_snapshot'].includes(error.code)) throw error;
      throw await failure('its list opened, but the option could not be pressed');
    },
  );
  // A box of several choices may only count those that it has no room for.
  const isMarked = async () =>
    (await optionsOf(subject, true)).some((now) => now.id === option.id && now.several && now.selected);
  if (!holds(shown) && !(await isMarked())) throw await failure();
  if (shown !== undefined) steps.done();
}

/** For a hidden select: chooses in the widget that stands for it. */
export async function chooseInWidget(
  subject: Subject,
  { widget, options }: Extract<Field, { kind: 'replaced' }>,
  value: string,
): Promise<void> {
  // A widget may keep only the chosen options in its select.
  const { label = value, selected = false } = pickOption(options, value).option ?? {};
  const shown = subject.beside(widget.id, widget);
  return selected ? leaveAsItIs(shown) : chooseInPopup(shown, label);
}
