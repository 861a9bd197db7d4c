const METHOD = '$thrown';
/**
 * Code for the function through which a script passes what it throws. Its runner inserts the calls. It hangs on strings,
 * so that it is no global and no name in the script can hide it.
 */
export const THROWN = `"".${METHOD}`;
/** More than one, since a `finally` or another promise may throw before the first value has been reported. */
const REMEMBERED = 8;

/** Where the latest values that are not errors were thrown. They have no stack of their own. */
export class ThrownValues {
  readonly #places = new Map<unknown, Error>();

  constructor() {
    const note = (value: unknown) => {
      if (value instanceof Error) return value;
      this.#places.delete(value);
      this.#places.set(value, new Error());
      if (this.#places.size > REMEMBERED) this.#places.delete(this.#places.keys().next().value);
      return value;
    };
    Object.defineProperty(String.prototype, METHOD, { value: note, configurable: true });
  }

  stackOf(value: unknown): string {
    return String(this.#places.get(value)?.stack ?? '');
  }
}
