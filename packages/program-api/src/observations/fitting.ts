import { ancestorsOf, matchElements } from '../queries/matching.ts';
import type { ComputerUseElement } from './observation.ts';

type Elements = readonly ComputerUseElement[];

/** Pop-ups first: they are what the person would be looking at. */
const FRONT_ROLES = ['alertdialog', 'dialog', 'alert'];
const IN_FRONT = { anyOf: FRONT_ROLES.map((role) => ({ role })) };

/** An element can come more than once. */
function* byImportance(all: Elements): Generator<ComputerUseElement> {
  const focus = all.filter((element) => element.focused);
  const hasFront = all.some(({ role }) => FRONT_ROLES.includes(role));
  const front = hasFront ? matchElements(all, { anyOf: [IN_FRONT, { within: IN_FRONT }] }) : [];
  // A closed select lists its options, and a list of countries would take the room of all that follows it.
  const closed = new Set<string | undefined>(all.filter(({ expanded }) => expanded === false).map(({ ref }) => ref));
  const onScreen = ({ offscreen, role, parent }: ComputerUseElement) =>
    !offscreen && !(role === 'option' && closed.has(parent));
  for (const group of [focus, ancestorsOf(all, focus), front.filter(onScreen), all.filter(onScreen), front, all])
    yield* group;
}

/**
 * As many elements as fit in the budget, in reading order. With `order: 'importance'` the focus, dialogs and what is
 * on screen are kept first; with `order: 'reading'` the result is the start of the list.
 */
export function fitElements(
  all: Elements,
  {
    budget,
    cost,
    order,
  }: { budget: number; cost(element: ComputerUseElement): number; order: 'importance' | 'reading' },
): ComputerUseElement[] {
  const kept = new Set<ComputerUseElement>();
  let left = budget;
  for (const element of order === 'importance' ? byImportance(all) : all) {
    if (kept.has(element)) continue;
    const size = cost(element);
    // One huge element must not push out everything after it.
    if (order === 'importance' && size > left && size > budget / 2) continue;
    if (size > left) break;
    left -= size;
    kept.add(element);
  }
  return all.filter((element) => kept.has(element));
}
