import { type Part, phraseAt, type Term } from './dictionary.ts';
import { LANGUAGES } from './languages/index.ts';
import { wordsIn } from './words.ts';

const UNKNOWN: Term = { parts: new Set() };
const FILLER: Term = { parts: new Set(['fillers']) };

/** For a word that begins no phrase. */
function termsOfWord(word: string): Term[] {
  const ending = LANGUAGES.flatMap(({ endings = [] }) => endings).find((noun) => word.endsWith(noun));
  if (ending) return [UNKNOWN, phraseAt([ending], 0)?.term ?? UNKNOWN];
  return [/^(?:[a-z]|[\d٠-٩०-९]+)$/.test(word) ? FILLER : UNKNOWN];
}

/** The terms of a folded text, in order. */
export function termsIn(folded: string): Term[] {
  const words = wordsIn(folded);
  const terms: Term[] = [];
  for (let at = 0; at < words.length; ) {
    const phrase = phraseAt(words, at);
    terms.push(...(phrase ? [phrase.term] : termsOfWord(words[at] ?? '')));
    at = phrase?.end ?? at + 1;
  }
  return terms;
}

export const plays = (term: Term, ...parts: Part[]) => parts.some((part) => term.parts.has(part));
