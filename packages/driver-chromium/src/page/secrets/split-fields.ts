import { isCardNumber } from '../../common/secret-values.ts';
import { boxOf } from '../dom/geometry.ts';
import { type DomNode, memo } from '../dom/nodes.ts';
import { isVisible } from '../dom/style.ts';
import { tidy } from '../dom/text.ts';
import { asksForSecretIn, isLabelLike, takesDigits } from './clues.ts';
import { wasTyped } from './typed.ts';
import { groupWordingOf, instructionsFor, meaningOf, wordingOf } from './wording.ts';

/** The longest part of a split value: an American Express number is written 4-6-5. */
const MAX_PART_LENGTH = 6;
const MIN_CARD_PART_LENGTH = 4;
const MIN_CODE_BOXES = 4;
const USUAL_CODE_BOXES = 6;
const MAX_CODE_BOXES = 8;
const MAX_BOX_WIDTH = 100;
/** How many nodes may lie between two boxes, for their wrappers, labels and separators. */
const MAX_GAP = 40;
/** Words that only say which box this is. */
const POSITION =
  /\b(?:digits?|char(?:acter)?s?|box|part|group|block|of|first|second|third|fourth|fifth|sixth|seventh|eighth|next|last|one(?! time)|two(?! factor)|three|four|five|six|st|nd|rd|th|x+)\b/g;
const ORDINARY =
  /\b(?:exp(?!ires? in)\w*|valid(?! for)|date|dob|birth\w*|b?day|month|year|dd|mm|yy(?:yy)?|(?:tele)?phone|tel|mobile|zip|post\w*|area|initial|qty|quantity|amount)\b/;
/** "The code sent to your phone" is not a phone number. */
const CODE = /(?<!(?:zip|post|postal|area|country) )\b(?:code|otp|pin|sent)\b/;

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
  return tidy(words.replace(/[^\p{L}\p{M}]+/gu, ' ').replace(POSITION, ' '));
}

const lengthOf = (node: DomNode) => Number(node.attribute('maxlength')) || Number.POSITIVE_INFINITY;
const widthOf = memo((node) => boxOf(node)?.width ?? 0);
const isShort = (node: DomNode) => lengthOf(node) <= MAX_PART_LENGTH || widthOf(node) <= MAX_BOX_WIDTH;

function describeBox(node: DomNode, known: boolean): Box {
  const stems = wordingOf(node).map(stemOf);
  const name = stemOf(node.attribute('name') ?? node.attribute('id') ?? '');
  const hints = [...stems, name, stemOf(node.attribute('autocomplete') ?? '')];
  const ordinary = !known && hints.some((hint) => ORDINARY.test(hint) && !CODE.test(hint));
  const secret = known || (!ordinary && stems.some((stem) => meaningOf(stem) === 'secret'));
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

/** Whether the boxes are laid out as a one-time code is, and nothing says that they are for something else. */
function looksLikeCode(run: Box[], captions: string[]): boolean {
  if (run.length < MIN_CODE_BOXES || run.length > MAX_CODE_BOXES) return false;
  if (!run.every(({ node }) => lengthOf(node) === 1)) return false;
  const meaning = captions.map(meaningOf).find((each) => each !== 'unknown');
  return meaning ? meaning === 'code' : run.length === USUAL_CODE_BOXES && run.every(({ node }) => takesDigits(node));
}

/** Whether what is around the boxes makes them a secret, or the card number that they hold together. */
function isSecretAsGroup(run: Box[]): boolean {
  const [first] = run;
  if (!first || run.some(({ ordinary }) => ordinary)) return false;
  const group = first.node.above((outer) => run.every(({ node }) => outer.contains(node)));
  const instructions = instructionsFor(first.node).filter((text) => stemOf(text) !== '');
  const [nearest = ''] = instructions;
  if (meaningOf(nearest) === 'secret') return true;
  if (isLabelLike(nearest) && ORDINARY.test(stemOf(nearest)) && !CODE.test(stemOf(nearest))) return false;
  const captions = [first.purpose, ...instructions, ...(group ? groupWordingOf(group) : [])];
  if (asksForSecretIn(captions.filter(Boolean)) || looksLikeCode(run, captions)) return true;
  const value = run.map(({ node }) => Reflect.get(node.node, 'value')).join('');
  return isCardNumber(value) && !wasTyped(value) && !captions.some((text) => meaningOf(text) === 'ordinary');
}

/**
 * The boxes over which a secret is split: each run of similar short fields where one field, or the group as a
 * whole, is known to hold one.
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
    .filter((run) => run.length > 1 && (run.some(({ secret }) => secret) || isSecretAsGroup(run)))
    .flatMap((run) => run.map(({ node }) => node));
}
