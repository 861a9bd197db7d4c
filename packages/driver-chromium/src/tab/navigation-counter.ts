import { randomUUID } from 'node:crypto';
import type { Session } from '@computer-exec/browser';

/**
 * Counts a tab's navigations. Moving to another history entry (`pushState`, a fragment, going back) counts.
 * `replaceState` does not, since pages call it as they scroll or on a timer. The browser sends the same event for both,
 * so the id of the current history entry is compared.
 */
export class NavigationCounter {
  /** Resolves once every change of address so far has been counted. */
  counted: Promise<unknown> = Promise.resolve();
  readonly #session: Session;
  #nonce = randomUUID().slice(0, 8);
  #count = 0;
  #entry: number | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  /** A snapshot can be acted on for as long as this stays the same. */
  get generation(): string {
    return `${this.#nonce}-${this.#count}`;
  }

  /** Ends the tab's snapshots, as a navigation does. */
  renew(): void {
    this.#nonce = randomUUID().slice(0, 8);
  }

  newDocument(): void {
    this.#count += 1;
    this.#ask(() => {});
  }

  sameDocument(addressChanged: boolean): void {
    this.#ask((entry) => {
      if (addressChanged && (entry === undefined || entry !== this.#entry)) this.#count += 1;
    });
  }

  #ask(compare: (entry: number | undefined) => void): void {
    const asking = this.#session.send('Page.getNavigationHistory').then(
      ({ entries, currentIndex }) => entries[currentIndex]?.id,
      () => undefined,
    );
    this.counted = Promise.all([asking, this.counted]).then(([entry]) => {
      compare(entry);
      this.#entry = entry;
    });
  }
}
