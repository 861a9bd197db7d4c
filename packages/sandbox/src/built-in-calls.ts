// How the guest has the child's own Node compute a built-in. A call is two lines of JSON: a `Callee`, and the arguments.
// Its answer is a number, or an `Answer` as JSON.

/** The longest call or answer, in characters. */
export const MAX_CALL_LENGTH = 2 * 1024 * 1024;
export const TOO_LONG = `This built-in takes and gives at most ${MAX_CALL_LENGTH} characters in the sandbox. Give it less at a time.`;

/** A script's value, in a form that JSON keeps whole. */
export type Described =
  | string
  | number
  | boolean
  | null
  | { is: 'undefined' | 'symbol' }
  | { is: 'number' | 'bigint' | 'date' | 'locale'; text: string }
  | { is: 'array'; items: Described[] }
  | DescribedObject;

export interface DescribedObject {
  is: 'object';
  fields: [string, Described][];
  /** What iterating over it gives. */
  items?: Described[];
  /** What it converts to, where a string is wanted and where a number is. */
  primitives?: [Described, Described];
}

/** `owner` is `Date`, `String`, `Number`, `Math`, `Intl` or one of `Intl`'s classes, whose instance is made from `setup`. */
export type Callee = [owner: string, member: string, ...setup: Described[]];

export interface Answer {
  value?: unknown;
  /** The tag of an `Intl.Locale`. */
  locale?: string;
  error?: { name: string; message: string };
}

/** What this Node's `Intl` has. */
export interface IntlShape {
  functions: string[];
  classes: { name: string; statics: string[]; methods: string[]; getters: string[] }[];
}

export type Segment = [index: number, isWordLike?: boolean];

export type Compute = (call: string) => string | number;
