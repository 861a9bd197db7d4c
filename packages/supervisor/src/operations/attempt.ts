import {
  type Action,
  type ActionPlace,
  type ActionRecord,
  actionKinds,
  type ComputerUseElement,
  parseScriptAction,
  rowOf,
  splitAction,
  type TracedAction,
} from '@computer-exec/program-api';
import { abbreviate } from '@computer-exec/utils';
import type { Lane } from '../calls/lane.ts';
import type { Step } from '../recording/step.ts';

/** An element, or the query for one. */
type Named = Partial<Pick<ComputerUseElement, 'ref' | 'role' | 'label' | 'context'>>;

const NAMES = ['role', 'label', 'context'] as const;

function namesOf(named: Named): Omit<Named, 'ref'> {
  const names: Omit<Named, 'ref'> = {};
  for (const name of NAMES) if (named[name] !== undefined) names[name] = abbreviate(named[name], 200);
  return names;
}

/** One action that a script has started: what it asked for, and what the report and the trace say of it. */
export class Attempt {
  readonly record: ActionRecord = { outcome: 'skipped' };
  readonly step: Step | undefined;
  #asked: { action: Action; place: ActionPlace } | undefined;
  #invalid: unknown;
  #refs: Pick<TracedAction, 'ref' | 'toRef'> = {};

  /** An invalid action is recorded too. It is refused when its turn comes. */
  constructor(argument: () => unknown, lane: Lane, step?: Step) {
    this.step = step;
    try {
      const given = argument();
      this.record.kind = actionKinds().find((kind) => kind === Object(given).kind);
      this.#asked = splitAction(parseScriptAction(given));
    } catch (error) {
      this.#invalid = error;
      return;
    }
    const { target, to, snapshotId = '', elementRef, toRef } = this.#asked.place;
    const recall = (ref: string | undefined) => (ref === undefined ? undefined : lane.recall(snapshotId, ref));
    this.name(target ?? recall(elementRef) ?? {}, to ?? recall(toRef));
    step?.note({ element: recall(elementRef), to: recall(toRef) });
  }

  /** Throws `invalid_action`. */
  validated(): { action: Action; place: ActionPlace } {
    if (!this.#asked) throw this.#invalid;
    return this.#asked;
  }

  /** Says in the record which elements are meant, as far as that is known. */
  name(element: Named, to?: Named): void {
    for (const name of NAMES) delete this.record[name];
    Object.assign(this.record, namesOf(element), to && { to: namesOf(to) });
    this.#refs = { ref: element.ref, toRef: to?.ref };
  }

  /** Tells a recording how the action ended. */
  endStep(error?: unknown): void {
    this.step?.endAction(this.record, this.#asked?.action.settleMs, error);
  }

  traced(): TracedAction {
    const { kind, outcome, role } = this.record;
    const { ref, toRef } = this.#refs;
    const action = this.#asked?.action;
    return {
      kind,
      outcome,
      // Without a ref the role is the script's own word, and could be anything.
      ...(ref !== undefined && { ref, role }),
      ...(toRef !== undefined && { toRef }),
      ...(action && rowOf(action.kind).trace(action)),
    };
  }
}
