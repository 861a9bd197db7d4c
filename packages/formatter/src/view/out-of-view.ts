// What is out of view, summed up by landmark. It names controls, so that a script can be written for a whole form.
import type { ComputerUseElement } from '@computer-exec/program-api';
import { byteLength, quote, word } from '@computer-exec/utils';
import { count } from '../count.ts';
import { EDITABLE, isControl } from './element.ts';
import { setOf } from './tree.ts';

const LANDMARKS = setOf(
  'banner navigation main complementary contentinfo region search dialog tabpanel table grid treegrid tree listbox',
);
const MAX_LANDMARKS = 8;
const MAX_NAME_BYTES = 48;
/** How many names of one role are given. The first that lets the summary fit is used, and fields get four times as many. */
const NAME_COUNTS = [8, 4, 2, 1, 0];
/** Names are taken from this many controls at each end of a landmark. */
const MAX_NAMED = 200;

interface Part {
  landmark?: ComputerUseElement;
  /** Of its first element, in the window. */
  offset: number;
  elements: number;
  rows: number;
  named: ComputerUseElement[];
}

function partsOf(all: readonly ComputerUseElement[], inView: ReadonlySet<ComputerUseElement>): Part[] {
  const landmarks = new Map<string | undefined, ComputerUseElement>();
  const parts = new Map<ComputerUseElement | undefined, Part>();
  all.forEach((element, offset) => {
    const { ref, role, parent, label, context } = element;
    const landmark = LANDMARKS.has(role) || (role === 'form' && label) ? element : landmarks.get(parent);
    if (landmark) landmarks.set(ref, landmark);
    if (inView.has(element)) return;
    const part = parts.get(landmark) ?? { landmark, offset, elements: 0, rows: 0, named: [] };
    parts.set(landmark, part);
    part.elements++;
    if (role === 'row') part.rows++;
    const isWorthNaming = role === 'heading' || role === 'columnheader' || (role !== 'option' && isControl(element));
    if (isWorthNaming && (label || (context && EDITABLE.has(role)))) part.named.push(element);
  });
  return [...parts.values()];
}

/** By role. Of names that differ only in their numbers, as those of a list's items do, the first stands for all and says so. */
function namesOf({ named }: Part): Map<string, string[]> {
  const ends = named.length > 2 * MAX_NAMED ? [...named.slice(0, MAX_NAMED), ...named.slice(-MAX_NAMED)] : named;
  const alike = new Map<string, { role: string; name: string; hasOthers?: true }>();
  for (const { role, label, context = '' } of ends) {
    const name = label ? quote(label, MAX_NAME_BYTES) : `near=${quote(context, MAX_NAME_BYTES)}`;
    const likeness = `${role} ${name.replace(/\d+/g, '0')}`;
    const first = alike.get(likeness);
    if (!first) alike.set(likeness, { role, name });
    else if (first.name !== name) first.hasOthers = true;
  }
  const byRole = new Map<string, string[]>();
  for (const { role, name, hasOthers } of alike.values()) {
    const text = hasOthers ? `${name} etc.` : name;
    if (!byRole.get(role)?.push(text)) byRole.set(role, [text]);
  }
  return byRole;
}

/** The last names are kept with the first: a form ends in its button, and a list in its pages. */
function ends(names: string[], most: number): string[] {
  if (names.length <= most) return names;
  return [...names.slice(0, most >> 1), '…', ...names.slice(-Math.ceil(most / 2))];
}

function lineOf({ landmark, offset, elements, rows }: Part, isWhole: boolean): string {
  const where = landmark
    ? `in ${word(landmark.role)}${landmark.label ? ` ${quote(landmark.label, MAX_NAME_BYTES)}` : ''}`
    : 'elsewhere';
  const size = `${rows > 0 ? `${count(rows, 'row')}, ` : ''}${count(elements, 'element')}`;
  return ` ${where}: ${isWhole ? `${size} from offset ${offset}` : `at least ${size}`}`;
}

/** Nothing if all is in view. Counts and offsets are known only if `all` is the whole window. */
export function outOfView(
  all: readonly ComputerUseElement[],
  inView: ReadonlySet<ComputerUseElement>,
  { isWhole, maxBytes }: { isWhole: boolean; maxBytes: number },
): string[] {
  if (inView.size === all.length) return [];
  const found = partsOf(all, inView);
  const largest = new Set(found.toSorted((a, b) => b.elements - a.elements).slice(0, MAX_LANDMARKS));
  const parts = found.filter((part) => largest.has(part)).map((part) => ({ part, names: [...namesOf(part)] }));
  const title = 'Out of view (queries and actions reach it; computer_state also takes an offset):';
  const more = found.length > parts.length ? [` and in ${count(found.length - parts.length, 'more landmark')}`] : [];
  for (const most of NAME_COUNTS) {
    const lines = parts.map(({ part, names }) => {
      const listed = (most === 0 ? [] : names).map(
        ([role, all]) => `${word(role)} ${ends(all, EDITABLE.has(role) ? 4 * most : most).join(', ')}`,
      );
      return [lineOf(part, isWhole), ...listed].join('; ');
    });
    if (byteLength([title, ...lines, ...more].join('\n')) <= maxBytes) return [title, ...lines, ...more];
  }
  return [`${count(all.length - inView.size, 'element')} out of view. Call computer_state with a query or an offset.`];
}
