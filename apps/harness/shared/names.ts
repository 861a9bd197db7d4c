// Which of an element's words will still be there on the next run.
import type { ComputerUseElement, ElementQuery } from '@computer-exec/program-api';
import type { Tree } from './tree.ts';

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
const STATE =
  /^(new|unread|waiting|pending|queued|running|loading|saving|saved|unsaved|editing|modified|draft|open|closed|done|completed?|approved|rejected|failed|sent|paid|(in)?active|on|off|online|offline|enabled|disabled|selected|in progress|true|false)\W*$/i;
const STATE_COLUMN = /\b(status|state|progress|updated|modified|last)\b/i;

const hasWords = (text: string) => /[\p{L}\p{N}]/u.test(text);
const trimmed = (text: string) => text.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, '');

/** The longest stretch of a text that has nothing passing in it, nor any of `without`. */
export function lastingPart(text: string, without: string[] = []): string {
  const cut = without.reduce((rest, part) => rest.replace(part, '\n'), text).replace(PASSING, '\n');
  const [longest = ''] = cut
    .split('\n')
    .map(trimmed)
    .sort((a, b) => b.length - a.length);
  return [...longest].slice(0, MAX_PART).join('');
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
  if (label.length <= MAX_LABEL && buttons.length === 0 && label.search(PASSING) < 0) return { role, label };
  const text = lastingPart(label, buttons);
  // A control such as "Yesterday" or "50%" is called that for good.
  return text ? { role, text } : CONTENT.test(role) && role !== 'option' ? { role } : { role, label };
}

/** Whether it is, or is in, a part of the window that is there to change. */
export const isLive = (tree: Tree, element: ComputerUseElement): boolean =>
  [element, ...tree.ancestors(element)].some(({ role }) => LIVE.test(role));

function tellsState(tree: Tree, element: ComputerUseElement): boolean {
  return element.busy === true || STATE.test(element.label ?? '') || STATE_COLUMN.test(tree.headerOf(element) ?? '');
}

/**
 * What a container can be known by, the best first: its text, then its links, then its check boxes. Buttons never
 * serve, since they come and go with the pointer.
 */
export function landmarksIn(tree: Tree, container: ComputerUseElement): ComputerUseElement[] {
  const rank = ({ role }: ComputerUseElement) => (CONTENT.test(role) ? 0 : role === 'link' ? 1 : 2);
  const serves = (element: ComputerUseElement) => {
    const { role, label = '' } = element;
    if (!hasWords(label) || !(CONTENT.test(role) || role === 'link' || TOGGLE.test(role))) return false;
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
