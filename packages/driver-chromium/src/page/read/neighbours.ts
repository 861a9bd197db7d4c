// Finds the text beside a control that is about it, and not about the next control.
import { boxOf } from '../dom/geometry.ts';
import { type DomNode, memo, setOf } from '../dom/nodes.ts';
import { isWords } from '../dom/text.ts';
import { exposedRoleOf, isClickable } from './clickable.ts';
import { isGlyphs, isLigature } from './icon-fonts.ts';
import { type Entry, entryOf, listedRoleOf } from './listing.ts';
import { FIELDS, isControl } from './roles.ts';
import { NEARBY_NODES } from './search.ts';

const LEVELS = 3;
const CAPTIONED_AFTER = setOf('checkbox radio switch');
/** Their text is left out of a context: buttons come and go with the pointer, and say nothing about their row. */
const SKIPPED_ROLES = setOf('button combobox listbox menu textbox tooltip');

export const isSkipped = (node: DomNode) => !!node.element && SKIPPED_ROLES.has(exposedRoleOf(node) ?? '');

type Step = 1 | -1;

interface Neighbour {
  words: DomNode;
  /** The nearest ancestor of both. */
  around: DomNode;
}

/** The side on which a field's caption usually is. Undefined for any other node. */
function captionSideOf(node: DomNode): Step | undefined {
  const role = (node.element && exposedRoleOf(node)) ?? '';
  return CAPTIONED_AFTER.has(role) ? 1 : FIELDS.has(role) || role === 'listbox' ? -1 : undefined;
}

function overlap(a: DomNode, b: DomNode, start: 'x' | 'y', size: 'width' | 'height'): boolean {
  const [one, other] = [boxOf(a), boxOf(b)];
  return !one || !other || (one[start] < other[start] + other[size] - 1 && other[start] < one[start] + one[size] - 1);
}
const shareLine = (a: DomNode, b: DomNode) => overlap(a, b, 'y', 'height');
const shareColumn = (a: DomNode, b: DomNode) => overlap(a, b, 'x', 'width');

/** The nearest node on one side, within a bound, that passes the test. */
function nextTo(node: DomNode, step: Step, bound: DomNode, test: (other: DomNode) => boolean): DomNode | undefined {
  const start = step > 0 ? node.end : node.index - 1;
  for (let distance = 0; distance < NEARBY_NODES; distance++) {
    const other = node.dom.nodes[start + step * distance];
    if (!other || !bound.contains(other)) break;
    if (test(other)) return other;
  }
  return undefined;
}

function neighbourOf({ node, role, label }: Entry): Neighbour | undefined {
  const bound = node.lineage.slice(0, 1 + LEVELS).at(-1) ?? node;
  const side = captionSideOf(node);
  const aroundOf = (other: DomNode) => node.above((at) => at.contains(other)) ?? bound;
  const isText = (other: DomNode) =>
    isWords(other) &&
    !isGlyphs(other) &&
    other.above((at) => at.contains(node) || isSkipped(at))?.contains(node) === true;
  const isCaption = (other: DomNode) => /[\p{L}\p{N}]/u.test(other.data) && isText(other) && !isLigature(other);
  /** Another control that a text could be about instead. */
  const isRival = (other: DomNode) =>
    !!other.element &&
    !other.contains(node) &&
    (captionSideOf(other) !== undefined || (listedRoleOf(other) === role && entryOf(other)?.label === label));
  const beside = (words: DomNode, step: Step) =>
    nextTo(words, step, bound, (at) => isRival(at) || isCaption(at) || at === node);
  /** Whether the words are the caption of the field that is next to them on this side. */
  const isTaken = (words: DomNode, step: Step) => {
    const owner = beside(words, step);
    if (!owner || owner === node || captionSideOf(owner) !== -step) return false;
    return shareLine(owner, words) || (step > 0 && !shareLine(node, words) && aroundOf(words).contains(owner));
  };

  /** Words on another line are about the control only if they are with no other. */
  function isApart(words: DomNode, step: Step): boolean {
    const around = aroundOf(words);
    const branch = words.lineage.filter((at) => !at.contains(around));
    if (role === 'generic' && branch.some(isClickable)) return false;
    if (step > 0 && branch.some((at) => isControl(exposedRoleOf(at)))) return false;
    const block = branch.at(-1) ?? words;
    const rival = nextTo(words, step, bound, isRival);
    return !rival || !((block.contains(rival) && block.size <= NEARBY_NODES) || shareLine(rival, words));
  }

  /** In a row of captions above a row of fields, each is about the field below it. */
  function inColumn(words: DomNode): DomNode {
    if (shareColumn(words, node)) return words;
    const isAbove = (other: DomNode) => isCaption(other) && shareLine(other, words) && shareColumn(other, node);
    return nextTo(words, -1, aroundOf(words), isAbove) ?? words;
  }

  function towards(step: Step, test: (other: DomNode) => boolean) {
    const passed: DomNode[] = [];
    const words = nextTo(node, step, bound, (other) => {
      if (isRival(other)) passed.push(other);
      return test(other);
    });
    if (!words) return [];
    const onLine = shareLine(words, node);
    const farthest = passed.at(-1);
    if (!onLine && ((farthest && !shareLine(farthest, node)) || !isApart(words, step))) return [];
    const isUsual = step === (side ?? -1);
    if (!isUsual && (isTaken(words, 1) || isTaken(words, -1))) return [];
    const around = aroundOf(words);
    // What follows a text field on its line is more often a unit or a hint than its caption.
    const rank = 4 * node.lineage.indexOf(around) + (onLine || side === -1 ? 0 : 2) + (isUsual ? 0 : 1);
    return [{ words: onLine || step > 0 ? words : inColumn(words), around, rank }];
  }

  const nearest = (test: (other: DomNode) => boolean) =>
    [...towards(-1, test), ...towards(1, test)].sort((a, b) => a.rank - b.rank)[0];
  // A field may have only a sign or an icon for its caption.
  return nearest(isCaption) ?? (side === undefined ? undefined : nearest(isText));
}

export const wordsBeside = memo((node) => {
  const entry = entryOf(node);
  return entry && neighbourOf(entry);
});
