import {
  type ComputerUseElement,
  type ComputerUseError,
  isComputerUseError,
  normalizeText,
  quote,
} from '@computer-exec/program-api';
import { relatedIds, stateOf } from '../observe/accessibility.ts';
import { readPage } from '../observe/read-page.ts';
import { readAxNode } from '../observe/trees.ts';
import { ifGone } from '../protocol/connection.ts';
import { aimAt } from './aim.ts';
import { dispatchKey } from './keyboard.ts';
import { lastCheck, type Subject } from './last-check.ts';
import { press } from './pointer.ts';
import { lacksOption, mismatch } from './values.ts';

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

/** The option with this label, or what is wrong. */
function pick(options: Elements, value: string): ComputerUseElement | string {
  const matches = options.filter((option) => labelOf(option) === normalizeText(value));
  const [option, rival] = matches.filter(({ enabled }) => enabled);
  if (rival) return `has several options ${quote(value)}. Press one of them`;
  if (option) return option;
  return matches.length > 0 ? `has its option ${quote(value)} disabled` : lacksOption(value, options.map(labelOf));
}

const check = ({ attempt, operation, registry }: Subject, option: ComputerUseElement) =>
  lastCheck(attempt, operation, registry, option);

async function until(subject: Subject, ms: number, done: () => Promise<boolean>): Promise<boolean> {
  for (const end = performance.now() + ms; ; ) {
    await subject.world.call('comeToRest', 1);
    if (await done()) return true;
    if (performance.now() > end) return false;
  }
}

/** Selects an option of a list box that the page draws itself. */
export async function chooseInList(subject: Subject, value: string): Promise<void> {
  const options = async () => optionsIn(await read(subject), [subject.element.ref]);
  const isChosen = ({ selected, checked }: ComputerUseElement) => selected === true || checked === true;
  const option = pick(await options(), value);
  if (typeof option === 'string') throw subject.attempt.refusal(option);
  const target = await check(subject, option);
  // In a list that stays open, a second press would take the choice back.
  if (isChosen(option) && (await target.world.call('allowsSeveral', target.node))) {
    await aimAt(target);
    return subject.attempt.prepare(async () => {});
  }
  await press(target, { kind: 'press' });
  let chosen: string[] = [];
  const held = await until(subject, SHOWING_MS, async () => {
    const now = await options();
    chosen = now.filter(isChosen).map(labelOf);
    // A list that has closed, or has moved the option elsewhere, has no state left to compare.
    return chosen.includes(labelOf(option)) || !now.some((other) => labelOf(other) === labelOf(option));
  });
  if (!held) throw mismatch(subject, value, chosen.join(', '));
}

async function shownBy({ world, node }: Subject): Promise<string | undefined> {
  const field = await world.find('successorOf', node);
  return field && normalizeText(await world.call('choiceShown', field));
}

/** Opens a combo box that takes no text, and presses one of its options. */
export async function chooseInPopup(subject: Subject, value: string): Promise<void> {
  const { attempt, world, element } = subject;
  const wanted = normalizeText(value);
  const before = await shownBy(subject);
  const open = stateOf(subject.ax).expanded === true;
  if (before === wanted && !open) {
    await aimAt(subject);
    return attempt.prepare(async () => {});
  }
  const earlier = new Set((await read(subject)).map(({ ref }) => ref));
  if (!open) await press(subject, { kind: 'press' });
  let options: Elements = [];
  await until(subject, OPENING_MS, async () => {
    options = await popupOptions(subject, earlier);
    // A lone option can be the list's "Loading" notice.
    return options.length > 1 || typeof pick(options, value) !== 'string';
  });

  async function failure(why?: string): Promise<ComputerUseError> {
    const actual = (await read(subject)).find(({ ref }) => ref === element.ref)?.value ?? element.value;
    return mismatch(subject, value, actual ?? '', why);
  }

  const option = pick(options, value);
  if (typeof option === 'string') {
    if (open) throw attempt.refusal(option);
    // The press that opened the list has been sent, so this can no longer be a refusal.
    if (options.length > 0 && (await world.call('isChoosing'))) {
      await attempt.send(() => dispatchKey(subject, { key: 'Escape', modifiers: [] }));
    }
    throw await failure(`it ${option}`);
  }
  try {
    const target = await check(subject, option);
    if (option.selected && (await world.call('allowsSeveral', target.node)))
      return await attempt.prepare(async () => {});
    await press(target, { kind: 'press' });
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
