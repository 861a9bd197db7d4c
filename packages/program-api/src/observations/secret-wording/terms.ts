import type { Language, Vocabulary } from './language.ts';
import { LANGUAGES } from './languages/index.ts';
import { fold, wordsIn } from './words.ts';

export type Part = keyof Vocabulary;

/** A word or phrase of a label, with every part that it plays in any language. An unknown word plays none. */
export interface Term {
  parts: Set<Part>;
  /** For a secret, the word order of its language. */
  mainNoun?: Language['mainNoun'];
}

interface Branch {
  term?: Term;
  next?: Map<string, Branch>;
}

const UNKNOWN: Term = { parts: new Set() };
const FILLER: Term = { parts: new Set(['fillers']) };

const ENDINGS = LANGUAGES.flatMap(({ endings = [] }) => endings);

const root: Branch = {};
const loaded = new Set<Language>();

function grow(from: Branch, word: string): Branch {
  from.next ??= new Map();
  const branch = from.next.get(word) ?? {};
  from.next.set(word, branch);
  return branch;
}

/** Adds every spelling of a phrase, and returns where each ends. */
function addPhrase(phrase: string): Branch[] {
  let ends = [root];
  for (const slot of phrase.trim().split(/\s+/)) {
    const choices = slot.split('|').map(wordsIn);
    const longer = ends.flatMap((end) => choices.map((words) => words.reduce(grow, end)));
    ends = slot.endsWith('?') ? [...ends, ...longer] : longer;
  }
  return ends;
}

function addLanguage({ mainNoun, script: _script, endings: _endings, ...vocabulary }: Language): void {
  for (const [part, phrases] of Object.entries(vocabulary) as [Part, string][]) {
    for (const end of fold(phrases).split(',').flatMap(addPhrase)) {
      end.term ??= { parts: new Set() };
      end.term.parts.add(part);
      if (part === 'secrets') end.term.mainNoun ??= mainNoun;
    }
  }
}

/** Every page that has a field pays for what is loaded. */
function loadLanguagesOf(text: string): void {
  for (const language of LANGUAGES) {
    if (loaded.has(language) || language.script?.test(text) === false) continue;
    loaded.add(language);
    addLanguage(language);
  }
}

function longestPhrase(words: string[], start: number): { term: Term; end: number } | undefined {
  let found: { term: Term; end: number } | undefined;
  let branch: Branch | undefined = root;
  for (let at = start; branch && at < words.length; at++) {
    branch = branch.next?.get(words[at] ?? '');
    if (branch?.term) found = { term: branch.term, end: at + 1 };
  }
  return found;
}

/** The terms of a folded text, in order. */
export function termsIn(folded: string): Term[] {
  loadLanguagesOf(folded);
  const words = wordsIn(folded);
  const terms: Term[] = [];
  for (let at = 0; at < words.length; ) {
    const word = words[at] ?? '';
    const phrase = longestPhrase(words, at);
    const ending = phrase ? undefined : ENDINGS.find((noun) => word.endsWith(noun));
    if (phrase) terms.push(phrase.term);
    else if (ending) terms.push(UNKNOWN, root.next?.get(ending)?.term ?? UNKNOWN);
    else terms.push(/^(?:[a-z]|\p{N}+)$/u.test(word) ? FILLER : UNKNOWN);
    at = phrase?.end ?? at + 1;
  }
  return terms;
}

export const plays = (term: Term, ...parts: Part[]) => parts.some((part) => term.parts.has(part));
