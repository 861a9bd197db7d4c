import { MAX_CALL_LENGTH } from '../../built-in-calls.ts';
import type { AskNode } from './node.ts';

const { stringify } = JSON;
const UNRANKED = -1;
/** Asking about one pair costs about as much as ranking this many texts. */
const TEXTS_PER_PAIR = 4;

/** The texts that one sort has compared under one locale and options. */
interface Ranks {
  places: Map<string, number>;
  /** Since the texts were last ranked. */
  pairsAsked: number;
  tooLong?: boolean;
}

/** Compares texts by locale. During a sort it has Node rank them all in one call, which spares most of the pairs. */
export class Collation {
  readonly #ask: AskNode;
  #ranksBySetup: Map<string, Ranks> | undefined;

  constructor(ask: AskNode) {
    this.#ask = ask;
  }

  /** The ranks are kept only while `sort` runs, so they hold on to no text that the script has let go. */
  during<Result>(sort: () => Result): Result {
    const outer = this.#ranksBySetup;
    this.#ranksBySetup = new Map();
    try {
      return sort();
    } finally {
      this.#ranksBySetup = outer;
    }
  }

  compare(first: string, second: string, setup: string): number {
    const ranks = this.#ranksBySetup?.get(setup);
    if (ranks) {
      const { places } = ranks;
      const firstPlace = places.get(first);
      const secondPlace = places.get(second);
      if (firstPlace === undefined || secondPlace === undefined) {
        places.set(first, firstPlace ?? UNRANKED).set(second, secondPlace ?? UNRANKED);
      } else if (firstPlace !== UNRANKED && secondPlace !== UNRANKED) {
        return firstPlace < secondPlace ? -1 : firstPlace > secondPlace ? 1 : 0;
      } else if (!ranks.tooLong && ranks.pairsAsked * TEXTS_PER_PAIR > places.size) this.#rank(ranks, setup);
      ranks.pairsAsked++;
    } else
      this.#ranksBySetup?.set(setup, {
        places: new Map([first, second].map((text) => [text, UNRANKED])),
        pairsAsked: 1,
      });
    return this.#ask('Collator', 'compare', `${stringify(first)},${stringify(second)}`, setup);
  }

  #rank(ranks: Ranks, setup: string): void {
    const texts = [...ranks.places.keys()];
    ranks.pairsAsked = 0;
    // Measured before it is written too, so that long texts are not copied for nothing.
    const fits = (length: number) => length + setup.length < MAX_CALL_LENGTH / 2;
    const items = fits(texts.reduce((length, text) => length + text.length, 0)) && stringify(texts);
    if (!items || !fits(items.length)) {
      ranks.tooLong = true;
      return;
    }
    const args = `{"is":"array","items":${items}}`;
    const places = this.#ask<number[]>('Collator', 'rank', args, setup);
    for (const [at, text] of texts.entries()) ranks.places.set(text, places[at] ?? UNRANKED);
  }
}
