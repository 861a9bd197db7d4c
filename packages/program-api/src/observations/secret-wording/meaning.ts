import type { Part, Term } from './dictionary.ts';
import { isSubject } from './subject.ts';
import { plays, termsIn } from './terms.ts';
import { fold } from './words.ts';

/**
 * What a label asks for: a `secret`; a `code` of no stated kind; something `ordinary`, such as an order number or a
 * key's name; or it is `unknown`.
 */
export type WordingMeaning = 'secret' | 'code' | 'ordinary' | 'unknown';

/** A longer text is prose, and only its start says what a field is for. */
const MAX_LENGTH = 300;
/** A full stop after a short word may only abbreviate it: "No. de tarjeta". */
const CLAUSE_END = /[,;:!?()[\]|\n。、،؟।【】–—]|\s-\s|(?<=\S{4}|\d)\.(?!\S)/;

const has = (terms: Term[], ...parts: Part[]) => terms.some((term) => plays(term, ...parts));
const asksFor = (clause: Term[], ...parts: Part[]) =>
  clause.some((term, at) => plays(term, ...parts) && isSubject(clause, at));

function meaningOfClause(clause: Term[], hasSign: boolean): WordingMeaning {
  if (asksFor(clause, 'secrets', 'plainSecrets')) return 'secret';
  if (asksFor(clause, 'codes')) return hasSign ? 'secret' : 'code';
  if (has(clause, 'negations')) return 'unknown';
  if (has(clause, 'ordinary') || clause.some((term) => plays(term, 'topics') && !plays(term, 'requests')))
    return 'ordinary';
  // "Meter number" says what it is, though the word is not known.
  const isOfAKind = has(clause, 'numbers', 'codes') && clause.some(({ parts }) => parts.size === 0);
  return isOfAKind && !has(clause, 'cards') ? 'ordinary' : 'unknown';
}

/** What a label, a placeholder or a question asks for. */
export function meaningOfWording(wording: string): WordingMeaning {
  const clauses = fold(wording.slice(0, MAX_LENGTH)).split(CLAUSE_END).map(termsIn);
  // "Password (hint)".
  if (clauses.some((clause) => clause.length === 1 && has(clause, 'topics') && !has(clause, 'requests')))
    return 'ordinary';
  const hasSign = clauses.some((clause) => has(clause, 'signs', 'deliveries'));
  let meaning: WordingMeaning = 'unknown';
  for (const clause of clauses) {
    // Once the field has been named, the rest is a remark, unless it makes a request of its own.
    if (meaning === 'ordinary' && !has(clause, 'requests')) continue;
    const own = meaningOfClause(clause, hasSign && (meaning !== 'ordinary' || has(clause, 'deliveries', 'signs')));
    if (own === 'secret') return own;
    if (meaning === 'unknown') meaning = own;
  }
  return meaning;
}

/** Whether a label or placeholder asks for a secret. To mention one is not enough: a "Password hint" is no secret. */
export function asksForSecret(wording: string): boolean {
  return meaningOfWording(wording) === 'secret';
}
