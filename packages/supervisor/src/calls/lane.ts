import type {
  ComputerScriptFailure,
  ComputerUseClient,
  ComputerUseElement,
  ComputerUseObservation,
} from '@computer-exec/program-api';
import { unlessAborted } from '@computer-exec/utils';
import { withTextInside } from '../operations/describe-matches.ts';

/** How many observations are kept in order to name the element behind a ref. */
const REMEMBERED_OBSERVATIONS = 4;
/** Of a larger window only the latest is kept, to spare the host's memory. */
const LARGE_WINDOW = 5000;

const isNamedAlike = (a: ComputerUseElement, b: ComputerUseElement) =>
  a.ref === b.ref &&
  a.role === b.role &&
  a.label === b.label &&
  a.context === b.context &&
  a.parent === b.parent &&
  a.secure === b.secure;

/**
 * A lane is the call queue of one client, with the state that its calls share: any action in doubt or in flight, and
 * the recent observations. All runners and tools on that client use the same lane.
 */
export class Lane {
  /** The report of the call that left an action in doubt. A successful `Supervisor.observe` clears it. */
  doubt: ComputerScriptFailure | undefined;
  /** Resolves when the action in flight settles, even if its call has stopped waiting for it. */
  unsettledAction: Promise<void> | undefined;
  /** The `settleMs` of the last action that was applied. */
  settleMs: number | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();
  #recent: Pick<ComputerUseObservation, 'snapshotId' | 'elements'>[] = [];

  /** Waits for every earlier call. Resolves to the function that ends this call's turn. */
  async takeTurn(signal: AbortSignal): Promise<() => void> {
    const earlier = this.#lastTurn;
    let end = () => {};
    const turn = new Promise<void>((resolve) => {
      end = resolve;
    });
    this.#lastTurn = earlier.then(() => turn);
    try {
      await unlessAborted(earlier, signal);
    } catch (error) {
      end();
      throw error;
    }
    return end;
  }

  track(action: Promise<unknown>): void {
    const settled = () => {
      this.unsettledAction = undefined;
    };
    this.unsettledAction = action.catch((error) => error?.unsettled).then(settled, settled);
  }

  remember({ snapshotId, elements }: ComputerUseObservation): void {
    if (elements.length <= LARGE_WINDOW) {
      this.#recent = [{ snapshotId, elements }, ...this.#recent.slice(0, REMEMBERED_OBSERVATIONS - 1)];
      return;
    }
    // An element that is kept moves to the heap's old space, where it stays long after it is dropped.
    const last = this.#recent.find((one) => one.elements.length > LARGE_WINDOW)?.elements ?? [];
    const kept = elements.map((element, at) => (last[at] && isNamedAlike(last[at], element) ? last[at] : element));
    this.#recent = [{ snapshotId, elements: kept }];
  }

  /** What names the element behind a ref, from its own snapshot if that is remembered, else from the latest one that has it. */
  recall(snapshotId: string, ref: string): Pick<ComputerUseElement, 'ref' | 'role' | 'label' | 'context'> | undefined {
    const own = this.#recent.filter((observation) => observation.snapshotId === snapshotId);
    for (const { elements } of own.length > 0 ? own : this.#recent) {
      const element = elements.find((candidate) => candidate.ref === ref);
      if (element) return withTextInside(element, elements);
    }
    return undefined;
  }
}

const lanes = new WeakMap<ComputerUseClient, Lane>();

export function laneOf(client: ComputerUseClient): Lane {
  if (client.wraps) return laneOf(client.wraps);
  const lane = lanes.get(client) ?? new Lane();
  lanes.set(client, lane);
  return lane;
}
