import type { PageDocument } from '../tab/page-document.ts';
import type { Tab } from '../tab/tab.ts';

/** Consecutive ids of one document, which have consecutive refs. */
interface Run {
  firstId: number;
  firstRef: number;
  count: number;
}

/** The run that holds this number. Runs ascend in both their ids and their refs. */
function runAt(runs: Run[], key: 'firstId' | 'firstRef', wanted: number): Run | undefined {
  let low = 0;
  let high = runs.length;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if ((runs[middle]?.[key] ?? 0) <= wanted) low = middle;
    else high = middle;
  }
  const run = runs[low];
  return run && wanted >= run[key] && wanted < run[key] + run.count ? run : undefined;
}

/** Gives out refs. Each document numbers its nodes from 1, so those ids mean nothing across documents. */
export class Refs {
  readonly #tab: Tab;
  readonly #runs = new WeakMap<PageDocument, Run[]>();

  constructor(tab: Tab) {
    this.#tab = tab;
  }

  newRef(): string {
    return `e${++this.#tab.shared.lastRef}`;
  }

  /** Gives a ref to each of the document's ids up to `lastId`, and returns the means to look them up. */
  cover(page: PageDocument, lastId: number): (id: number) => string {
    const runs = this.#runs.get(page) ?? [];
    this.#runs.set(page, runs);
    const latest = runs.at(-1);
    const firstId = latest ? latest.firstId + latest.count : 1;
    const count = Math.max(0, lastId + 1 - firstId);
    if (latest && latest.firstRef + latest.count === this.#tab.shared.lastRef + 1) latest.count += count;
    else if (count > 0) runs.push({ firstId, firstRef: this.#tab.shared.lastRef + 1, count });
    this.#tab.shared.lastRef += count;
    return (id) => {
      const { firstId = 0, firstRef = 0 } = runAt(runs, 'firstId', id) ?? {};
      return `e${firstRef + id - firstId}`;
    };
  }

  /** Undefined unless the ref is of a document that is still there. */
  locate(ref: string): { page: PageDocument; id: number } | undefined {
    const number = Number(/^e(\d+)$/.exec(ref)?.[1]);
    for (const page of this.#tab.readablePages) {
      const run = runAt(this.#runs.get(page) ?? [], 'firstRef', number);
      if (run) return { page, id: run.firstId + number - run.firstRef };
    }
    return undefined;
  }
}
