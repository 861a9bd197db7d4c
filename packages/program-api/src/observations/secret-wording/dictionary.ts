// The phrases of all languages, as a tree of words. Every page that has a field pays for building it, so a phrase is
// added only once a label has one of its words.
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

interface Phrase {
  text: string;
  part: Part;
  mainNoun: Language['mainNoun'];
}

const MAX_SEEN_WORDS = 10_000;

const root: Branch = {};
const loaded = new Set<Language>();
const waiting = new Set<Phrase>();
const seenWords = new Set<string>();

function grow(from: Branch, word: string): Branch {
  from.next ??= new Map();
  const branch = from.next.get(word) ?? {};
  from.next.set(word, branch);
  return branch;
}

function addPhrase({ text, part, mainNoun }: Phrase): void {
  let ends = [root];
  for (const slot of text.trim().split(/\s+/)) {
    const choices = slot.split('|').map(wordsIn);
    const longer = ends.flatMap((end) => choices.map((words) => words.reduce(grow, end)));
    ends = slot.endsWith('?') ? [...ends, ...longer] : longer;
  }
  for (const end of ends) {
    end.term ??= { parts: new Set() };
    end.term.parts.add(part);
    if (part === 'secrets') end.term.mainNoun ??= mainNoun;
  }
}

function load(language: Language): void {
  const { mainNoun, script: _script, endings: _endings, ...vocabulary } = language;
  for (const [part, list] of Object.entries(vocabulary) as [Part, string][]) {
    for (const text of fold(list).split(',')) waiting.add({ text, part, mainNoun });
  }
  loaded.add(language);
  seenWords.clear();
}

function addPhrasesWith(word: string): void {
  if (seenWords.has(word)) return;
  if (seenWords.size >= MAX_SEEN_WORDS) seenWords.clear();
  for (const language of LANGUAGES) if (!loaded.has(language) && language.script?.test(word) !== false) load(language);
  for (const phrase of waiting) if (phrase.text.includes(word) && waiting.delete(phrase)) addPhrase(phrase);
  seenWords.add(word);
}

/** The longest phrase that begins at this word, and the place of the word after it. */
export function phraseAt(words: string[], start: number): { term: Term; end: number } | undefined {
  let found: { term: Term; end: number } | undefined;
  let branch: Branch | undefined = root;
  for (let at = start; branch && at < words.length; at++) {
    const word = words[at] ?? '';
    addPhrasesWith(word);
    branch = branch.next?.get(word);
    if (branch?.term) found = { term: branch.term, end: at + 1 };
  }
  return found;
}
