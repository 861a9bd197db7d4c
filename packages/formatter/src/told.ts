import type { ComputerUseObservation } from '@computer-exec/program-api';
import { MAX_NOTICES } from './shorten.ts';

/** An observation without what its reader knows. */
export type News = ComputerUseObservation & { repeatedNotices?: number };

type Facts = Pick<ComputerUseObservation, 'runId' | 'notices' | 'downloads' | 'grant'>;

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

function without<T>(all: T[] | undefined, known: T[] | undefined): T[] | undefined {
  if (!Array.isArray(all) || !Array.isArray(known)) return all;
  return all.filter((one) => !known.some((other) => same(one, other)));
}

/** What one reader has been told of its grant, so that the next result need not say it again. */
export class Told {
  #facts: Facts | undefined;

  /** The observation with only those notices, downloads and names that are new. All are new under a new grant. */
  news(observation: ComputerUseObservation): News {
    const known = this.#facts;
    if (known?.runId !== observation.runId) return observation;
    const { notices, downloads, grant } = observation;
    const ifChanged = (name: 'secrets' | 'files') =>
      same(grant?.[name], known.grant?.[name]) ? undefined : grant?.[name];
    const fresh = without(notices, known.notices);
    return {
      ...observation,
      notices: fresh,
      repeatedNotices: (notices?.length ?? 0) - (fresh?.length ?? 0),
      downloads: without(downloads, known.downloads),
      grant: grant && { remainingMs: grant.remainingMs, secrets: ifChanged('secrets'), files: ifChanged('files') },
    };
  }

  /** A heading has room for only the last of the new notices. The others are still news next time. */
  remember({ runId, notices, downloads, grant }: ComputerUseObservation, news: News): void {
    this.#facts = { runId, notices: without(notices, news.notices?.slice(0, -MAX_NOTICES)), downloads, grant };
  }

  forget(): void {
    this.#facts = undefined;
  }
}
