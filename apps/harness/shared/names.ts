// Which of an element's words will still be there on the next run.
import type { ComputerUseElement, ElementQuery } from '@computer-exec/program-api';
import { isRow, type Tree } from './tree.ts';

/** A longer label is more likely content than a name, and its start is enough. */
const MAX_LABEL = 120;
const MAX_PART = 60;
const CONTENT = /^(text|heading|cell|gridcell|rowheader|columnheader|option|treeitem)$/;
const TOGGLE = /^(checkbox|radio|switch)$/;
const BUTTON = /^(button|menuitem|generic)$/;
const LIVE = /^(status|alert|timer|marquee|log|tooltip|progressbar|meter)$/;

/** Times that are told from now, counts in brackets and percentages. */
const PASSING =
  /\b(?:\d+|an?|one|a few) ?[a-z]+ ago\b|\bin \d+ (?:sec|min|hour|day|week|month|year)[a-z]*|\b(?:just now|yesterday|last (?:week|month|year))\b|^now$|\(\d+\)|\d+ ?%/gi;
const STATE_WORDS =
  'new|unread|waiting|pending|queued|running|loading|saving|saved|unsaved|editing|modified|draft|open|closed|done|completed?|approved|rejected|failed|sent|paid|(?:in)?active|online|offline|enabled|disabled|selected|in progress|free|taken|busy|(?:un)?available';
const STATE = new RegExp(`^(${STATE_WORDS}|on|off|true|false)\\W*$`, 'i');
/** In the text around a control, also a state, and a count or its absence, as in "2 comments" or "No label". */
const PASSING_NEARBY = new RegExp(`\\b(?:${STATE_WORDS}|now)\\b|(?<=^|[^\\p{L}\\p{N}] )(?:no|\\d\\d?) `, 'giu');
const SMALL_NUMBERS = /(?<=^| )\d\d?(?= |$)/g;
const STATE_COLUMN = /\b(status|state|progress|updated|modified|last)\b/i;

const hasWords = (text: string) => /[\p{L}\p{N}]/u.test(text);
const trimmed = (text: string) => text.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, '');

function partsOf(cut: string): string[] {
  const shorten = (part: string) =>
    part.length > MAX_PART ? [...part].slice(0, MAX_PART).join('').replace(/ \S*$/, '') : part;
  return cut.split('\n').map(trimmed).filter(Boolean).map(shorten);
}

const longestOf = (parts: string[]) => parts.toSorted((a, b) => b.length - a.length)[0];

/** The longest stretch of a label that has no number. What is read is read because it changes. */
export const withoutNumbers = (label: string): string | undefined => longestOf(partsOf(label.replace(/\d+/g, '\n')));

/** What an unlabelled control shows, which the driver puts in brackets after the text near it. */
export const looksOf = ({ label, context = '' }: ComputerUseElement): string | undefined =>
  label ? undefined : / (\([^()]+\))$/.exec(context)?.[1];

/** The stretches of an element's context to try as its `text`, the most lasting first. */
export function lastingContext(element: ComputerUseElement): string[] {
  const { context = '' } = element;
  const looks = looksOf(element);
  const near = context.slice(0, context.length - (looks?.length ?? 0)).replace(PASSING, '\n');
  // One small number may be part of a name. Several are counters.
  const uncounted = (near.match(SMALL_NUMBERS)?.length ?? 0) > 2 ? near.replace(SMALL_NUMBERS, '\n') : near;
  const parts = partsOf(uncounted.replace(PASSING_NEARBY, '\n')).filter(
    (part, index) => index === 0 || part.length > 3,
  );
  // Where "Open" or "2 apples" is all that tells two cards apart, it is a name if nothing else is there.
  const whole = parts.length === 0 || /^\d/.test(near) ? partsOf(near) : [];
  const isPlain = looks && parts.join() === trimmed(near);
  return [...(isPlain ? [context] : []), ...parts, ...(looks ? [looks] : whole)];
}

/** A label that is made of its element's content also has that of any button which shows on hover. */
function buttonsInLabel(tree: Tree, element: ComputerUseElement): string[] {
  return tree
    .inside(element)
    .flatMap(({ role, label }) => (label && BUTTON.test(role) && element.label?.includes(label) ? label : []))
    .filter((label) => label !== element.label);
}

/** The element's role, and as much of its label as lasts. */
export function nameOf(tree: Tree, element: ComputerUseElement): ElementQuery {
  const { role, label } = element;
  if (!label) return { role };
  const buttons = /^(row|listitem|treeitem|option|tab|cell|gridcell|generic|heading|link)$/.test(role)
    ? buttonsInLabel(tree, element)
    : [];
  const isTab = /^(link|tab)$/.test(role) && /^(navigation|tablist)$/.test(tree.get(element.parent)?.role ?? '');
  const cut = buttons
    .reduce((rest, part) => rest.replace(part, '\n'), isTab ? label.replace(/ \d+$/, '\n') : label)
    .replace(PASSING, '\n');
  if (label.length <= MAX_LABEL && cut === label) return { role, label };
  const text = longestOf(partsOf(cut));
  // A control such as "Yesterday" or "50%" is called that for good.
  return text ? { role, text } : CONTENT.test(role) && role !== 'option' ? { role } : { role, label };
}

/** Whether it is, or is in, a part of the window that is there to change. */
export const isLive = (tree: Tree, element: ComputerUseElement): boolean =>
  [element, ...tree.ancestors(element)].some(({ role }) => LIVE.test(role));

function tellsState(tree: Tree, element: ComputerUseElement): boolean {
  return element.busy === true || STATE.test(element.label ?? '') || STATE_COLUMN.test(tree.headerOf(element) ?? '');
}

/** A column that is blank in the other rows holds a mark or a hint, and one with few values holds a state or a kind. */
function namesItsRows(column: (string | undefined)[]): boolean {
  const labels = column.filter(Boolean);
  return labels.length * 2 >= column.length && (labels.length < 2 || new Set(labels).size * 2 > labels.length);
}

/**
 * What a container can be known by, the best first: its text, then its links, then its check boxes, and last a cell in
 * a column that names no rows. Buttons never serve, since they come and go with the pointer.
 */
export function landmarksIn(tree: Tree, container: ComputerUseElement): ComputerUseElement[] {
  const columns = tree.columnsBeside(container);
  const rank = (element: ComputerUseElement) => {
    const { role } = element;
    if (!namesItsRows(columns.get(element) ?? [])) return 3;
    return CONTENT.test(role) ? 0 : role === 'link' ? 1 : 2;
  };
  const serves = (element: ComputerUseElement) => {
    const { role, label = '' } = element;
    if (!hasWords(label) || !(CONTENT.test(role) || role === 'link' || TOGGLE.test(role))) return false;
    if (/^\d\d?$/.test(label) && !isRow(container)) return false;
    const path = tree.ancestors(element);
    const between = path.slice(0, path.indexOf(container));
    const isButton = (other: ComputerUseElement) => other.role === 'button';
    if (between.some(isButton) || tree.inside(element).some((part) => isButton(part) && part.label === label))
      return false;
    const name = nameOf(tree, element);
    const passes = [element, ...between].some((part) => LIVE.test(part.role) || tellsState(tree, part));
    return !passes && (name.label ?? name.text) !== undefined;
  };
  // Of a row's links, the longest is its title.
  const length = ({ role, label = '' }: ComputerUseElement) => (role === 'link' ? label.length : 0);
  return tree
    .inside(container)
    .filter(serves)
    .sort((a, b) => rank(a) - rank(b) || length(b) - length(a));
}

export const isContent = ({ role }: ComputerUseElement): boolean => CONTENT.test(role);
