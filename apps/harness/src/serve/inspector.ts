import { createHash } from 'node:crypto';
import {
  type ActionKind,
  type ComputerUseClient,
  ComputerUseError,
  type ComputerUseObservation,
  declaredActions,
  type ElementQuery,
  isRefusal,
  RELEASED_SUPPORT,
  type ReadingNeeds,
  withHints,
} from '@computer-exec/program-api';
import { messageOf } from '@computer-exec/utils';
import type { Frame } from '../../shared/protocol.ts';
import { queryFor } from '../../shared/query-for.ts';
import { forPerson } from './wording.ts';

const REMEMBERED_FRAMES = 16;
/** The view shows the window as it is, also while it is busy or too large to read whole. */
const LIVE: ReadingNeeds = { passive: true, maxWaitMs: 0, ifTooLarge: 'in-view', forPointing: true };

/**
 * The live view. It calls the client directly, so it does not queue behind a script or count as the observation that is
 * required after an action in doubt.
 */
export class Inspector {
  readonly #client: ComputerUseClient;
  readonly #frames = new Map<string, Pick<ComputerUseObservation, 'elements' | 'truncated' | 'windows'>>();

  constructor(client: ComputerUseClient) {
    this.#client = client;
  }

  async look(known: string | undefined, signal: AbortSignal): Promise<Frame> {
    let screenshotError: string | undefined;
    const observation: ComputerUseObservation = await this.#client
      .observe(signal, withHints({ includeScreenshot: true }, LIVE))
      .catch((error) => {
        if (isRefusal(error) || signal.aborted) throw error;
        screenshotError = forPerson(messageOf(error));
        return this.#client.observe(signal, withHints({}, LIVE));
      });
    observation.notices &&= observation.notices.map(forPerson);
    const { snapshotId, elements, truncated, windows, grant } = observation;
    const content = { ...observation, snapshotId: '', grant: { ...grant, remainingMs: 0 } };
    this.#frames.set(snapshotId, { elements, truncated, windows });
    for (const id of [...this.#frames.keys()].slice(0, -REMEMBERED_FRAMES)) this.#frames.delete(id);
    const digest = createHash('sha256').update(JSON.stringify(content)).digest('base64url');
    const takes = Object.keys(declaredActions(this.#client) ?? RELEASED_SUPPORT) as ActionKind[];
    return { digest, snapshotId, screenshotError, takes, ...(digest !== known && { observation }) };
  }

  /** Where a window stood in the latest view that listed it. */
  placeOf(window: string): number | undefined {
    const places = [...this.#frames.values()].map(({ windows = [] }) => windows.findIndex(({ id }) => id === window));
    return places.findLast((place) => place >= 0);
  }

  /** A query that matches only this element in the snapshot that the person saw. */
  targetOf(snapshotId: string, ref: string, toRead = false): ElementQuery {
    const { elements = [], truncated } = this.#frames.get(snapshotId) ?? {};
    const element = elements.find((one) => one.ref === ref);
    if (element) return queryFor(elements, element, truncated, toRead);
    throw new ComputerUseError('stale_snapshot', 'That view of the window is out of date. Choose the element again.');
  }
}
