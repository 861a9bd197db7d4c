import type { SnapshotAction } from '../actions/released.ts';
import type {
  ComputerUseObservation,
  ComputerUseObservationOptions,
  ReadingHints,
} from '../observations/observation.ts';

/**
 * Authorised access to one window. A host that brings its own client brings its own grant checks.
 *
 * `act` may reject with a refusal code only when the action was certainly never sent, and with `value_mismatch` only
 * when it was applied. Any other rejection is reported as an uncertain outcome. If the action may still be on its
 * way, give that error an `unsettled` promise: no other action starts until it settles.
 */
export interface ComputerUseClient {
  observe(
    signal?: AbortSignal,
    options?: ComputerUseObservationOptions & ReadingHints,
  ): Promise<ComputerUseObservation>;
  act(action: SnapshotAction, signal?: AbortSignal): Promise<{ applied: true }>;
  /** Ends the grant. */
  stop?(signal?: AbortSignal): Promise<unknown> | unknown;
  /**
   * A signal that aborts, with the refusal as its reason, when the grant now in force ends. A run holds on to it, so
   * that it cannot carry on under a later grant.
   */
  authority?(): AbortSignal;
  /** For a client that wraps another: that other. The two then take turns, and share an action in doubt. */
  readonly wraps?: ComputerUseClient;
}
