import { createHash } from 'node:crypto';
import {
  type ComputerUseClient,
  ComputerUseError,
  type ComputerUseObservation,
  type ElementQuery,
  isRefusal,
  type ReadingNeeds,
  withHints,
} from '@computer-exec/program-api';
import { messageOf } from '@computer-exec/utils';
import type { Frame } from '../../shared/protocol.ts';
import { queryFor } from '../../shared/query-for.ts';

const REMEMBERED_FRAMES = 16;
/** The view shows the window as it is, also while it is busy or too large to read whole. */
const LIVE: ReadingNeeds = { passive: true, maxWaitMs: 0, ifTooLarge: 'in-view' };

/**
 * The live view. It calls the client directly, so it does not queue behind a script or count as the observation that is
 * required after an action in doubt.
 */
export class Inspector {
  readonly #client: ComputerUseClient;
  readonly #frames = new Map<string, Pick<ComputerUseObservation, 'elements' | 'truncated'>>();

  constructor(client: ComputerUseClient) {
    this.#client = client;
  }

  async look(known: string | undefined, signal: AbortSignal): Promise<Frame> {
    let screenshotError: string | undefined;
    const observation: ComputerUseObservation = await this.#client
      .observe(signal, withHints({ includeScreenshot: true }, LIVE))
      .catch((error) => {
        if (isRefusal(error) || signal.aborted) throw error;
        screenshotError = messageOf(error);
        return this.#client.observe(signal, withHints({}, LIVE));
      });
    const { snapshotId, ...content } = observation;
    this.#frames.set(snapshotId, { elements: observation.elements, truncated: observation.truncated });
    for (const id of [...this.#frames.keys()].slice(0, -REMEMBERED_FRAMES)) this.#frames.delete(id);
    const digest = createHash('sha256').update(JSON.stringify(content)).digest('base64url');
    return { digest, snapshotId, screenshotError, ...(digest !== known && { observation }) };
  }

  /** A query that matches only this element in the snapshot that the person saw. */
  targetOf(snapshotId: string, ref: string): ElementQuery {
    const { elements = [], truncated } = this.#frames.get(snapshotId) ?? {};
    const element = elements.find((one) => one.ref === ref);
    if (element) return queryFor(elements, element, truncated);
    throw new ComputerUseError('stale_snapshot', 'That view of the window is out of date. Choose the element again.');
  }
}
