// Tells a phrase that asks for a thing ("OpenAI API key") from one that only mentions it ("Name of the API key").
import type { Term } from './dictionary.ts';
import { plays } from './terms.ts';

const isNeutral = (term: Term) => plays(term, 'fillers', 'secrets', 'plainSecrets', 'codes');

/** `before` runs back from the noun. */
function leadsUpTo(noun: Term, before: Term[]): boolean {
  const isCertain = plays(noun, 'secrets');
  let takesUnknown = isCertain;
  let isLinked = false;
  for (const term of before) {
    if (plays(term, 'requests', 'deliveries') && !(isLinked && plays(term, 'topics'))) return true;
    if (isNeutral(term)) continue;
    if (plays(term, 'links')) isLinked = true;
    else if (isLinked || plays(term, 'topics')) return false;
    else if (plays(term, 'signs')) takesUnknown = true;
    else if (plays(term, 'numbers') && noun.mainNoun === 'first') return false;
    else if (plays(term, 'ordinary') ? !isCertain : !takesUnknown && !plays(term, 'cards')) return false;
  }
  // A remark such as "(for OTP)" is about the noun before it.
  const first = before.at(-1);
  return !first || isNeutral(first) || !plays(first, 'links');
}

function followsFrom(noun: Term, after: Term[]): boolean {
  for (const [at, term] of after.entries()) {
    if (plays(term, 'topics', 'negations')) return false;
    if (plays(term, 'requests', 'deliveries')) return true;
    if (plays(term, 'links')) {
      const kind = after.slice(at).find((next) => !isNeutral(next) && !plays(next, 'links', 'cards'));
      return plays(noun, 'secrets') || !kind || !plays(kind, 'ordinary');
    }
    if (!isNeutral(term) && !plays(term, 'signs', 'cards')) return noun.mainNoun === 'first';
  }
  return true;
}

/** Whether the term at this place is what the clause asks for. */
export function isSubject(clause: Term[], at: number): boolean {
  const noun = clause[at];
  const before = clause.slice(0, at).reverse();
  if (!noun || before.some((term) => plays(term, 'negations'))) return false;
  return leadsUpTo(noun, before) && followsFrom(noun, clause.slice(at + 1));
}
