import {
  actionKinds,
  asksForSecret,
  type ComputerUseElement,
  type ElementQuery,
  matchElements,
  parseKey,
  parseQuery,
  typesCharacter,
} from '@computer-exec/program-api';
import type { StepFacts } from '@computer-exec/supervisor';

type Elements = readonly ComputerUseElement[];

/** What an action, valid or not, would put into its element. */
interface Offer {
  texts: string[];
  /** One key is no value, but a run of them is. */
  isKey: boolean;
  queries: ElementQuery[];
  ref: unknown;
  isSecure: boolean;
  isApplied: boolean;
  onSecure(): void;
}

const GIVES_TEXT = ['set_value', 'type', 'select_text', 'press_key'];
/** Where an action without a `target` may have named its element. */
const NAMES = ['label', 'name', 'selector'];
const NOT_GIVEN = [...NAMES, ...'kind target role snapshotId elementRef timeoutMs settleMs secret'.split(' ')];
const MAX_DEPTH = 4;

/** The strings and numbers in it. */
function textsIn(data: unknown, depth = 0): string[] {
  if (typeof data === 'string' || typeof data === 'number') return data === '' ? [] : [String(data)];
  return depth > MAX_DEPTH ? [] : Object.values(Object(data)).flatMap((part) => textsIn(part, depth + 1));
}

/** An invalid action may have its text under any name, or in place of a key. */
function givenBy(action: Record<string, unknown>): string[] {
  const { kind, value, text, key } = action;
  if (actionKinds().some((known) => known === kind && !GIVES_TEXT.includes(known))) return textsIn([value, text]);
  const isChord = typeof key === 'string' && parseKey(key) !== undefined;
  const isGiven = (name: string) => !NOT_GIVEN.includes(name) && !(name === 'key' && isChord);
  return Object.entries(action).flatMap(([name, field]) => (isGiven(name) ? textsIn(field) : []));
}

function queriesOf(action: Record<string, unknown>): ElementQuery[] {
  try {
    return [parseQuery(action.target)];
  } catch {
    // An invalid action may still say which field was meant. One that names none means the one with the focus.
    const names = textsIn(action.target ?? NAMES.map((name) => action[name]));
    return names.length > 0 || action.elementRef ? names.map((text) => ({ text })) : [{ focused: true }];
  }
}

/** Finds the values that one run offers to secure fields, whether or not the action gets that far. */
export class Offers {
  readonly #found: (value: string) => void;
  /** Those that have not been checked against the window after them. A field can become secure by what is typed. */
  #open: Offer[] = [];
  #elements: Elements = [];
  #keys = '';

  constructor(found: (value: string) => void) {
    this.#found = found;
  }

  /** Returns the function that takes the step's facts. `onSecure` is called if the field proves secure. */
  watch(action: unknown, secretNames: readonly string[], onSecure: () => void): (facts: Partial<StepFacts>) => void {
    const fields = Object(action);
    const { key, secret, url, elementRef: ref } = fields;
    // A model may put a password where the name of a secret belongs, or in an address.
    for (const text of textsIn(secret)) if (!secretNames.includes(text)) this.#found(text);
    if (typeof url === 'string') this.#found(/^[^/]*\/\/[^/:@]*:([^/]*)@/.exec(url)?.[1] ?? '');
    const isKey = typeof key === 'string' && typesCharacter(key);
    const texts = isKey ? [key.replace(/^(\w+\+)+(?=.)/, '').replace('Space', ' ')] : givenBy(fields);
    if (texts.length === 0) return () => {};
    const queries = queriesOf(fields);
    const offer: Offer = { texts, isKey, queries, ref, isSecure: secret === true, isApplied: false, onSecure };
    return ({ element, error, action: record }) => {
      offer.ref = element?.ref ?? offer.ref;
      offer.isSecure ||= element?.secure === true || Object(error).code === 'secure_element';
      if (!record) return;
      offer.isApplied = record.outcome === 'applied';
      if (!this.#judge(offer)) this.#open = [...this.#open.slice(-1000), offer];
    };
  }

  /** Call with each capture. */
  see(elements: Elements): void {
    this.#elements = elements;
    for (const offer of this.#open.splice(0)) this.#judge(offer);
  }

  /** Call when the run has ended. */
  end(): void {
    if (this.#keys.length > 1) this.#found(this.#keys);
    this.#keys = '';
    this.#elements = [];
  }

  #judge(offer: Offer): boolean {
    if (!this.#isForSecureField(offer)) return false;
    offer.onSecure();
    if (offer.isKey) this.#keys += offer.texts.join('');
    else for (const text of offer.texts) this.#found(text);
    return true;
  }

  #isForSecureField({ isSecure, isApplied, ref, queries }: Offer): boolean {
    if (isSecure || this.#elements.some((element) => element.secure && element.ref === ref)) return true;
    const meansSecureField = (query: ElementQuery) =>
      asksForSecret(query.label ?? query.text ?? '') ||
      matchElements(this.#elements, query).some(({ secure }) => secure);
    return !isApplied && queries.some(meansSecureField);
  }
}
