import { asksForSecret } from '@computer-exec/program-api';
import { boxOf } from '../dom/geometry.ts';
import { type DomNode, memo } from '../dom/nodes.ts';
import { isVisible } from '../dom/style.ts';
import { tidy } from '../dom/text.ts';
import { groupWordingOf, wordingOf } from './wording.ts';

/** The longest part of a split value: an American Express number is written 4-6-5. */
const MAX_PART_LENGTH = 6;
const MIN_CARD_PART_LENGTH = 4;
const MAX_BOX_WIDTH = 100;
/** How many nodes may lie between two boxes, for their wrappers, labels and separators. */
const MAX_GAP = 40;
/** Words that only say which box this is. */
const POSITION =
  /\b(?:digits?|char(?:acter)?s?|box|part|group|block|of|first|second|third|fourth|fifth|sixth|seventh|eighth|next|last|one(?! time)|two(?! factor)|three|four|five|six|st|nd|rd|th|x+)\b/g;
const ORDINARY =
  /\b(?:exp\w*|valid|date|dob|birth\w*|b?day|month|year|dd|mm|yy(?:yy)?|(?:tele)?phone|tel|mobile|zip|post\w*|area|initial|qty|quantity|amount)\b/;
/** "The code sent to your phone" is not a phone number. */
const CODE = /(?<!(?:zip|post|postal|area|country) )\b(?:code|otp|pin)\b/;

interface Box {
  node: DomNode;
  secret: boolean;
  /** Its label, and its `name` or `id`, without numbers or words such as "first" and "digit". */
  purpose: string;
  name: string;
  /** It is known to ask for something that is no secret. */
  ordinary: boolean;
}

function stemOf(text: string): string {
  const words = text.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  return tidy(words.replace(/\P{L}+/gu, ' ').replace(POSITION, ' '));
}

const lengthOf = (node: DomNode) => Number(node.attribute('maxlength')) || Number.POSITIVE_INFINITY;
const widthOf = memo((node) => boxOf(node)?.width ?? 0);
const isShort = (node: DomNode) => lengthOf(node) <= MAX_PART_LENGTH || widthOf(node) <= MAX_BOX_WIDTH;

function describeBox(node: DomNode, known: boolean): Box {
  const stems = wordingOf(node).map(stemOf);
  const name = stemOf(node.attribute('name') ?? node.attribute('id') ?? '');
  const hints = [...stems, name, stemOf(node.attribute('autocomplete') ?? '')];
  const ordinary = !known && hints.some((hint) => ORDINARY.test(hint) && !CODE.test(hint));
  const secret = known || (!ordinary && stems.some(asksForSecret));
  return { node, secret, purpose: stems.find(Boolean) ?? '', name, ordinary };
}

function areSameSize(a: DomNode, b: DomNode): boolean {
  if (widthOf(a) <= MAX_BOX_WIDTH && Math.abs(widthOf(a) - widthOf(b)) <= 2) return true;
  const [least, most] = [Math.min(lengthOf(a), lengthOf(b)), Math.max(lengthOf(a), lengthOf(b))];
  return least === most || (least >= MIN_CARD_PART_LENGTH && most <= MAX_PART_LENGTH);
}

/** Whether only wrappers, separators and their own labels lie between the boxes. */
function areAdjacent(a: Box, b: Box): boolean {
  if (b.node.index - a.node.end > MAX_GAP) return false;
  return a.node.dom.nodes.slice(a.node.end, b.node.index).every((node) => {
    if (!isVisible(node)) return true;
    if (/^(input|select|textarea|button|legend)$/.test(node.tag)) return false;
    if (node.tag !== '#text' || ['', a.purpose, b.purpose].includes(stemOf(node.data))) return true;
    return node.above(({ tag }) => tag === 'label') !== undefined;
  });
}

function continues(run: Box[], box: Box): boolean {
  const last = run.at(-1);
  if (!last || !areAdjacent(last, box)) return false;
  if (box.purpose && box.purpose === last.purpose) return true;
  if (!areSameSize(last.node, box.node)) return false;
  if (!box.purpose && box.name && box.name === last.name) return true;
  const ordinary = run.some((other) => other.ordinary);
  if (ordinary ? box.secret : box.ordinary) return false;
  if (lengthOf(box.node) === 1 || !box.purpose) return true;
  return run.some(({ purpose }) => purpose.includes(box.purpose));
}

/** Whether a legend or group label asks for a secret, and no nearer text says that the boxes are for something else. */
function groupAsksForSecret(run: Box[]): boolean {
  const [first] = run;
  if (!first || run.some(({ ordinary }) => ordinary)) return false;
  const all = first.node.above((outer) => run.every(({ node }) => outer.contains(node)));
  const before = first.node.dom.nodes.slice(Math.max(0, first.node.index - MAX_GAP), first.node.index);
  const nearest = before.findLast((node) => (node.tag === 'input' || stemOf(node.data) !== '') && isVisible(node));
  const caption = nearest?.data ?? '';
  if (ORDINARY.test(stemOf(caption)) && !CODE.test(stemOf(caption))) return false;
  return [caption, ...(all ? groupWordingOf(all) : [])].some(asksForSecret);
}

/**
 * The boxes over which a secret is split: each run of similar short fields where one field, or the group's legend,
 * label or caption, asks for a secret.
 */
export function findSplitSecrets(fields: DomNode[], isSecure: (field: DomNode) => boolean): DomNode[] {
  const runs: Box[][] = [];
  for (const field of fields.filter(isShort)) {
    const box = describeBox(field, isSecure(field));
    const run = runs.at(-1);
    if (run && continues(run, box)) run.push(box);
    else runs.push([box]);
  }
  return runs
    .filter((run) => run.length > 1 && (run.some(({ secret }) => secret) || groupAsksForSecret(run)))
    .flatMap((run) => run.map(({ node }) => node));
}
