import { quote } from '@computer-exec/utils';

/** Why a text cannot be selected. `reason` ends a sentence that begins with the element's name. */
export interface NoOccurrence {
  reason: string;
  code: 'not_found' | 'ambiguous';
}

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/**
 * Where the one occurrence of a text begins and ends. If it is not there as it is, any run of spaces and line ends
 * stands for any other. It never guesses.
 */
export function findOccurrence(whole: string, text: string): { start: number; end: number } | NoOccurrence {
  const pattern = new RegExp(whole.includes(text) ? escaped(text) : text.split(/\s+/).map(escaped).join('\\s+'), 'g');
  const first = pattern.exec(whole);
  if (!first) return { reason: `does not have the text ${quote(text)}`, code: 'not_found' };
  pattern.lastIndex = first.index + 1 + first[0].search(/\S|.$/s);
  if (pattern.test(whole))
    return { reason: `has the text ${quote(text)} more than once. Give more of it`, code: 'ambiguous' };
  return { start: first.index, end: first.index + first[0].length };
}
