import {
  asksForSecret,
  type ComputerUseElement,
  type ElementQuery,
  matchElements,
  parseQuery,
  typesCharacter,
} from '@computer-exec/program-api';
import type { StepFacts } from '@computer-exec/supervisor';

type Elements = readonly ComputerUseElement[];

/** What an action, valid or not, would put into its element. */
interface Offer {
  text: string;
  /** One key is no value, but a run of them is. */
  isKey: boolean;
  query: ElementQuery | undefined;
  ref: unknown;
  isSecure: boolean;
  isApplied: boolean;
  onSecure(): void;
}

function queryOf(target: unknown): ElementQuery | undefined {
  try {
    return parseQuery(target);
  } catch {
    // An invalid query may still say which field was meant.
    const { label, text } = Object(target);
    const name = label ?? text;
    return typeof name === 'string' ? { text: name } : undefined;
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
    const { value, text, key, secret, url, target, elementRef } = Object(action);
    // A model may put a password where the name of a secret belongs, or in an address.
    if (secret !== undefined && !secretNames.includes(secret)) this.#found(String(secret));
    if (typeof url === 'string') this.#found(/^[^/]*\/\/[^/:@]*:([^/]*)@/.exec(url)?.[1] ?? '');
    const isKey = typeof key === 'string' && typesCharacter(key);
    const given = isKey ? key.replace(/^(\w+\+)+(?=.)/, '').replace('Space', ' ') : (value ?? text);
    if (typeof given !== 'string' && typeof given !== 'number') return () => {};
    const query = queryOf(target);
    const offer = { text: String(given), isKey, query, ref: elementRef, isSecure: false, isApplied: false, onSecure };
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
    if (offer.isKey) this.#keys += offer.text;
    else this.#found(offer.text);
    return true;
  }

  #isForSecureField({ isSecure, isApplied, ref, query }: Offer): boolean {
    if (isSecure || this.#elements.some((element) => element.secure && element.ref === ref)) return true;
    if (isApplied || !query) return false;
    return (
      asksForSecret(query.label ?? query.text ?? '') ||
      matchElements(this.#elements, query).some(({ secure }) => secure)
    );
  }
}
