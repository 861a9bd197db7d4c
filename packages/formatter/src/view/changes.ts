import {
  type ComputerUseElement,
  type ComputerUseObservation,
  contentOf,
  fitElements,
} from '@computer-exec/program-api';
import { byteLength } from '@computer-exec/utils';
import { MAX_TEXT_BYTES } from './element.ts';
import { bytesOf, elementsIn, FOOTER_BYTES, fitLines, mostElementsIn } from './fitting.ts';
import { renderHeading } from './heading.ts';
import { Hints } from './hints.ts';
import { type Line, linesOf } from './lines.ts';
import { renderMatches } from './part.ts';
import { Tables } from './tables.ts';
import { CELLS, MAX_ROW_PARTS } from './tree.ts';
import { type Room, renderWindow } from './window.ts';

const MAX_GONE_PARTS = 8;

export interface Changes {
  added: ComputerUseElement[];
  /** In their new state. Gaining the focus or coming on screen counts as a change. */
  changed: ComputerUseElement[];
  removed: ComputerUseElement[];
  /** Whether elements that stayed are in another order. */
  reordered: boolean;
}

/** Truncated observations cannot be compared: the omitted elements would seem to have been added or removed. */
export function canCompare(
  before: ComputerUseObservation | undefined,
  after: ComputerUseObservation,
): before is ComputerUseObservation {
  return before !== undefined && !before.truncated && !after.truncated;
}

export function diffObservations(before: ComputerUseObservation, after: ComputerUseObservation): Changes {
  const old = new Map(before.elements.map((element) => [element.ref, element]));
  const refs = new Set(after.elements.map((element) => element.ref));
  const stayed = after.elements.filter((element) => old.has(element.ref));
  return {
    added: after.elements.filter((element) => !old.has(element.ref)),
    changed: stayed.filter((now) => {
      const was = old.get(now.ref) ?? now;
      return contentOf(was) !== contentOf(now) || (now.focused && !was.focused) || (was.offscreen && !now.offscreen);
    }),
    removed: before.elements.filter((element) => !refs.has(element.ref)),
    reordered: before.elements
      .filter((element) => refs.has(element.ref))
      .some((element, index) => element.ref !== stayed[index]?.ref),
  };
}

/** A context is made of other elements' text, so its change is told with theirs. */
function changedThemselves({ elements }: ComputerUseObservation, changed: ComputerUseElement[]): ComputerUseElement[] {
  const old = new Map(elements.map((element) => [element.ref, element]));
  return changed.filter((now) => {
    const was = old.get(now.ref) ?? now;
    return was.context === now.context || contentOf({ ...was, context: now.context }) !== contentOf(now);
  });
}

/** A cell says nothing without its row, so one that changed brings all of that. */
function withTheirRows({ elements }: ComputerUseObservation, changed: ComputerUseElement[]): ComputerUseElement[] {
  const rows = new Set(changed.filter(({ role }) => CELLS.has(role)).map(({ parent }) => parent));
  const insides = new Map<string | undefined, ComputerUseElement[]>();
  for (const element of elements) {
    const inside = rows.has(element.ref) ? [] : insides.get(element.parent);
    if (inside?.push(element)) insides.set(element.ref, inside);
  }
  const small = [...new Set(insides.values())].filter(({ length }) => length <= MAX_ROW_PARTS);
  const listed = new Set([...changed, ...small.flat()]);
  return elements.filter((element) => listed.has(element));
}

/** Of a large part that went, only its top is named. A value is left out, since it may have changed before it went. */
function inOutline(removed: ComputerUseElement[]): ComputerUseElement[] {
  const tops = new Map<string | undefined, ComputerUseElement[]>();
  for (const { value: _value, partialValue: _part, ...element } of removed) {
    const part = tops.get(element.parent) ?? [];
    part.push(element);
    tops.set(element.ref, part);
  }
  return [...new Set(tops.values())].flatMap((part) =>
    part.length > MAX_GONE_PARTS && part[0]?.role !== 'row' ? part.slice(0, 1) : part,
  );
}

/** Lists what changed. Shows the window instead if a diff is impossible, or after a reorder or a large change. */
export function renderChanges(
  before: ComputerUseObservation | undefined,
  after: ComputerUseObservation,
  { bytes, maxBytes }: Room,
  isNarrowed: boolean,
): string {
  const whole = (why: string) => {
    if (isNarrowed) return renderMatches(after, maxBytes);
    const used = byteLength(why) + 1;
    return `${why}\n${renderWindow(after, { bytes: bytes - used, maxBytes: maxBytes - used })}`;
  };
  if (!canCompare(before, after)) return whole('The window now:');
  const { added, changed, removed, reordered } = diffObservations(before, after);
  const kept = after.elements.length - added.length;
  if (removed.length > kept)
    return whole(
      before.targetGeneration === after.targetGeneration ? 'Most of the window changed:' : 'The window navigated:',
    );
  if (reordered) return whole('Elements changed places:');

  const heading = renderHeading(after, bytes);
  const groups = [
    ['~', withTheirRows(after, changedThemselves(before, changed)), after],
    ['+', added, after],
    ['-', inOutline(removed), before],
  ] as const;
  const total = groups.reduce((sum, [, elements]) => sum + elements.length, 0);
  const scope = isNarrowed ? "among the query's matches" : 'in the window';
  if (total === 0) return [...heading, `Nothing ${scope} has changed so far.`].join('\n');

  const lines = groups.flatMap(([sign, elements, { elements: all, url: pageUrl }]): Line[] => {
    const laidOut = fitElements(elements, { budget: mostElementsIn(bytes), cost: () => 1, order: 'importance' });
    if (laidOut.length === 0) return [];
    const layout = {
      hints: new Hints(all, laidOut),
      tables: new Tables(all),
      pageUrl,
      textBytes: MAX_TEXT_BYTES,
      picked: true,
    };
    return linesOf(laidOut, layout).map((line) => ({ ...line, text: `${sign} ${line.text}` }));
  });
  heading.push('Changes (+ new, ~ changed, - gone). Other refs still hold, with this snapshotId:');
  const shown = fitLines(lines, bytes - bytesOf(heading) - FOOTER_BYTES, 'importance');
  const footer =
    elementsIn(shown) < total
      ? [`Showing ${elementsIn(shown)} of ${total} changes. For the rest, call computer_state.`]
      : [];
  return [...heading, ...shown.map(({ text }) => text), ...footer].join('\n');
}
