import type { Action, ActionKind } from '../actions/action.ts';
import type { ElementAction } from '../actions/released.ts';
import type {
  ComputerUseElement,
  ComputerUseScreenshot,
  ReadingHints,
  Surroundings,
} from '../observations/observation.ts';
import { describeElement } from '../observations/observation.ts';
import { ComputerUseError } from '../reports/errors.ts';
import type { HeldSecret, UploadedFile } from './grant.ts';

/** The window that a person is asked about. */
export interface ComputerUseTarget {
  /** The same for every driver of this window for as long as it lives, and never that of another window. */
  id: string;
  applicationName: string;
  bundleId: string;
  windowTitle: string;
  /** For a web page: the origins, or the `file:` folder, that the grant covers. */
  origins?: string[];
  /** The origin that the page is on just now, if `origins` does not cover it. It is for the question, and no grant keeps it. */
  outsideOrigin?: string;
}

/** The window as a driver reads it: all of it, unless `partial` says otherwise. */
export interface DriverSnapshot extends Surroundings {
  /** Changes when the window navigates, and never returns to an earlier value. */
  generation: string;
  applicationName: string;
  bundleId: string;
  windowTitle: string;
  /** Flat, in reading order, so a parent comes before its children. */
  elements: ComputerUseElement[];
  /** The window was too large, so `elements` is only what the `ifTooLarge` hint asked for. */
  partial?: true;
  /** How many elements the whole window has. Give it with a reading of what is in view. */
  totalElements?: number;
  /** Work that an action started is still going on. Name it in a notice. */
  busy?: true;
  notices?: string[];
}

/** What `act` is given by a guard. A driver that declares its actions is given the wider `ActionRequest`. */
export interface DriverRequest {
  action: ElementAction;
  /** The element as it was observed. */
  element: ComputerUseElement;
  /** The generation in which it was observed. In any other, refuse with `stale_snapshot`. */
  generation: string;
  /**
   * Call this immediately before the first input, with no `await` between the two, and let its error through. It
   * throws a refusal if the grant has ended or the call was cancelled while the element was being checked.
   */
  beforeSend(): void;
  /**
   * The same check, for a step that sends no input, such as scrolling the element into view or asking for the focus.
   * After this the action can still be refused; after `beforeSend` it cannot.
   */
  beforePrepare(): void;
}

/** A request for any action that the driver has declared. The driver calls `beforeSend` before every input. */
export interface ActionRequest extends Pick<DriverRequest, 'beforeSend' | 'beforePrepare'> {
  action: Action;
  /** The element as it was observed. Absent for a kind that names none, and so is `generation`. */
  element?: ComputerUseElement;
  /** The second element, from the same snapshot, for a kind that names two. */
  to?: ComputerUseElement;
  generation?: string;
  /** For `set_value` with `secret`. Give it only to what the platform marks as a password field, on these origins. */
  secret?: HeldSecret;
  /** The element may be secure: it is offered a secret, or it was given one and is now sent Enter or Tab. */
  mayBeSecure?: true;
  /** For `upload`: the files that it names. */
  files?: UploadedFile[];
  /** Takes back the last `beforeSend`, when its input is known to have been kept from the application. */
  heldBack?(): void;
  /** Says in the report what an applied action did, where that may not be what was meant. Quote the application's text. */
  note?(text: string): void;
}

/**
 * One window, with no grant checks: hand it to a session, never to a runner. A driver owns the last check of an
 * element, secrets and scope. Each method should stop its work and reject when its signal aborts. See `declareActions`,
 * `declareFind`, `declareRead`, `declareWaitingFor` and `hintsOf` for what a driver may add.
 */
export interface ComputerUseDriver {
  /** Also asked twice a second while a grant lasts: `target_lost` from here ends the grant. */
  describe(signal: AbortSignal): Promise<ComputerUseTarget>;
  observe(signal: AbortSignal, options?: ReadingHints): Promise<DriverSnapshot>;
  screenshot(signal: AbortSignal): Promise<ComputerUseScreenshot>;
  /**
   * Resolves once the effect can be observed, or the action has closed the window. Throws a refusal code only if
   * nothing was sent, and `value_mismatch` if the application rejected or rewrote a value.
   */
  act(request: DriverRequest, signal: AbortSignal): Promise<void>;
}

export const SECURE_ADVICE =
  'A password field takes set_value with secret, the name of one that the person gave with --secret (secrets, for a host). Otherwise ask the person to fill it in themselves.';

type Identity = Pick<ComputerUseElement, 'role' | 'label' | 'context' | 'enabled' | 'secure'>;

/** A disabled element can still be read, and so be scrolled if it says so. */
export function worksWhileDisabled({ actions }: Pick<ComputerUseElement, 'actions'>, kind: ActionKind): boolean {
  return kind === 'scroll' && actions.includes(kind);
}

/**
 * The part of the last check that is the same for every driver: throws a refusal unless the element is still there,
 * is still what was observed, is enabled and is not secure. Whether it is covered is for the driver to find out.
 */
export function assertStillActionable<T extends Identity>(
  observed: Identity,
  now: T | undefined,
  mayBeDisabled = false,
  mayBeSecure = false,
): asserts now is T {
  const name = describeElement(observed);
  if (!now) throw new ComputerUseError('stale_snapshot', `The ${name} is no longer in the window. Observe again.`);
  if (now.secure && !mayBeSecure) {
    throw new ComputerUseError('secure_element', `The ${name} is secure. ${SECURE_ADVICE}`);
  }
  if (now.role !== observed.role || now.label !== observed.label || now.context !== observed.context) {
    throw new ComputerUseError('stale_snapshot', `The ${name} has become ${describeElement(now)}. Observe again.`);
  }
  if (!now.enabled && !mayBeDisabled) throw new ComputerUseError('not_actionable', `The ${name} is disabled.`);
}
