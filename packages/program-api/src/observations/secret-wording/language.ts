/**
 * The parts that a phrase can play in a label. Each is a list of phrases with commas between them. In a phrase, `a|b`
 * is either word and `a?` may be left out. Case, accents and hyphens do not count, and the longest phrase wins.
 */
export interface Vocabulary {
  /** A secret, whatever describes it: "Database password". */
  secrets: string;
  /** A secret, unless an unknown word describes it: "Card number", but not "Oyster card number". */
  plainSecrets: string;
  /** A secret only beside one of the `signs` or `deliveries`. */
  codes: string;
  /** "SMS", "digit". */
  signs: string;
  /** "Sent", "received". */
  deliveries: string;
  /** "Enter". What is asked for stands next to it. */
  requests: string;
  /** "Never", "forgot". */
  negations: string;
  /** What a field can hold about a secret: its "name", a "hint", a "search" for it. */
  topics: string;
  /** Kinds of code and number that are no secret: "postal", "order". */
  ordinary: string;
  /** "Number", "ID". */
  numbers: string;
  /** Words that speak of a payment card. */
  cards: string;
  /** Words that begin a phrase about the noun before them: "of", "that". */
  links: string;
  /** Words that change nothing: "please", "your", "new". */
  fillers: string;
}

export interface Language extends Vocabulary {
  /** Whether the main noun comes first ("clé API") or last ("API key"). */
  mainNoun: 'first' | 'last';
  /** Its letters, unless they are Latin. It is not loaded until a label has one. */
  script?: RegExp;
  /** Nouns that are joined to the word before them: "Datenbankpasswort". */
  endings?: string[];
}
