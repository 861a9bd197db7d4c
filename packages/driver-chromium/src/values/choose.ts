import { mismatch, pickOption } from '@computer-exec/driver-kit';
import { type ComputerUseElement, isComputerUseError } from '@computer-exec/program-api';
import { normalizeText } from '@computer-exec/utils';
import { aimAt } from '../input/aim.ts';
import { dispatchKey } from '../input/keyboard.ts';
import { lastCheck, type Subject } from '../input/last-check.ts';
import { click } from '../input/pointer.ts';
import { relatedIds, stateOf } from '../observe/accessibility.ts';
import { readPage } from '../observe/read-page.ts';
import { readAxNode } from '../observe/trees.ts';
import { ifGone } from '../protocol/connection.ts';

/** How long a list may take to open and fill, and a choice to show. Both end as soon as the page is there. */
const OPENING_MS = 2_000;
const SHOWING_MS = 500;

type Elements = ComputerUseElement[];

const read = async ({ operation, registry }: Subject) => (await readPage(operation, registry)).elements;
const labelOf = ({ label = '' }: ComputerUseElement) => normalizeText(label);

function optionsIn(elements: Elements, lists: string[]): Elements {
  const inside = new Set<string | undefined>(lists);
  for (const { ref, parent } of elements) if (inside.has(parent)) inside.add(ref);
  return elements.filter(({ ref, role }) => role === 'option' && inside.has(ref));
}

/** The options of the list that the combo box names. If it names none, those that were not there before it opened. */
async function popupOptions(subject: Subject, earlier: ReadonlySet<string>): Promise<Elements> {
  const { operation, registry, frame, backendNodeId } = subject;
  const [elements, ax] = await Promise.all([read(subject), readAxNode(operation, backendNodeId).catch(ifGone)]);
  const ids = [backendNodeId, ...relatedIds(ax, 'controls'), ...relatedIds(ax, 'owns')];
  const lists = ids.map((id) => registry.refOf({ frame, backendNodeId: id }));
  const named = optionsIn(elements, lists);
  return named.length > 0
    ? named
    : elements.filter(({ ref, role, bounds }) => role === 'option' && bounds && !earlier.has(ref));
}

async function until(subject: Subject, ms: number, done: () => Promise<boolean>): Promise<boolean> {
  for (const end = performance.now() + ms; ; ) {
    await subject.world.call('waitForScrollEnd', 1);
    if (await done()) return true;
    if (performance.now() > end) return false;
  }
}

/** Selects an option of a list box that the page draws itself. */
export async function chooseInList(subject: Subject, value: string): Promise<void> {
  const options = async () => optionsIn(await read(subject), [subject.element.ref]);
  const isChosen = ({ selected, checked }: ComputerUseElement) => selected === true || checked === true;
  const { steps } = subject.attempt;
  const picked = pickOption(await options(), value);
  if (!picked.option) throw steps.refusal(picked.reason, picked.code);
  const { option } = picked;
  const target = await lastCheck(subject, option);
  // In a list that stays open, a second press would take the choice back.
  if (isChosen(option) && (await target.world.call('allowsSeveral', target.node))) {
    await aimAt(target);
    return steps.done();
  }
  await click(target, 'deliver');
  let chosen: string[] = [];
  const held = await until(subject, SHOWING_MS, async () => {
    const now = await options();
    chosen = now.filter(isChosen).map(labelOf);
    // A list that has closed, or has moved the option elsewhere, has no state left to compare.
    return chosen.includes(labelOf(option)) || !now.some((other) => labelOf(other) === labelOf(option));
  });
  if (!held) throw mismatch(steps, value, chosen.join(', '));
}

async function shownBy({ world, node }: Subject): Promise<string | undefined> {
  const field = await world.find('replacementOf', node);
  return field && normalizeText(await world.call('choiceShown', field));
}

/** Opens a combo box that takes no text, and presses one of its options. */
export async function chooseInPopup(subject: Subject, value: string): Promise<void> {
  const { attempt, world, element } = subject;
  const { steps } = attempt;
  const wanted = normalizeText(value);
  const before = await shownBy(subject);
  const open = stateOf(subject.ax).expanded === true;
  if (before === wanted && !open) {
    await aimAt(subject);
    return steps.done();
  }
  const earlier = new Set((await read(subject)).map(({ ref }) => ref));
  if (!open) await click(subject, 'prepare');
  let options: Elements = [];
  await until(subject, OPENING_MS, async () => {
    options = await popupOptions(subject, earlier);
    // A lone option can be the list's "Loading" notice.
    return options.length > 1 || pickOption(options, value).option !== undefined;
  });

  async function failure(why?: string): Promise<Error> {
    const actual = (await read(subject)).find(({ ref }) => ref === element.ref)?.value ?? (await shownBy(subject));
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
  try {
    const target = await lastCheck(subject, option);
    if (option.selected && (await world.call('allowsSeveral', target.node))) return steps.done();
    await click(target, 'deliver');
  } catch (error) {
    if (open || !isComputerUseError(error) || !['not_actionable', 'stale_snapshot'].includes(error.code)) throw error;
    throw await failure('its list opened, but the option could not be pressed');
  }
  const others = options.map(labelOf).filter((label) => label !== wanted);
  const held = await until(subject, SHOWING_MS, async () => {
    const shown = await shownBy(subject);
    if (shown === undefined || shown === wanted) return true;
    if (shown === '' || others.includes(shown) || (shown === before && !option.selected)) return false;
    // A box may add to the option's label, as with several choices, or leave out its description.
    return shown.includes(wanted) || wanted.includes(shown);
  });
  if (!held) throw await failure();
}
