import type { ElementAction } from './action.ts';
import { ComputerUseError } from './errors.ts';
import type { ComputerUseElement, ComputerUseScreenshot, ReadingHints } from './observation.ts';
import { describeElement } from './text.ts';

/** The window that a person is asked about. */
export interface ComputerUseTarget {
  /** The same for every driver of this window for as long as it lives, and never that of another window. */
  id: string;
  applicationName: string;
  bundleId: string;
  windowTitle: string;
  /** For a web page: the origins, or the `file:` folder, that the grant covers. */
  origins?: string[];
}

/** The whole window, as a driver reads it. */
export interface DriverSnapshot {
  /** Changes when the window navigates, and never returns to an earlier value. */
  generation: string;
  applicationName: string;
  bundleId: string;
  windowTitle: string;
  /** Flat, in reading order, so a parent comes before its children. */
  elements: ComputerUseElement[];
  notices?: string[];
}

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
   * The same check, for a step that only gets ready, such as scrolling the element into view or focusing it. After
   * this the action can still be refused; after `beforeSend` it cannot.
   */
  beforePrepare(): void;
}

/**
 * One window, with no grant checks: hand it to a session, never to a runner. A driver owns the last check of an
 * element, secrets and scope. Each method should stop its work and reject when its signal aborts.
 */
export interface ComputerUseDriver {
  describe(signal: AbortSignal): Promise<ComputerUseTarget>;
  observe(signal: AbortSignal, options?: ReadingHints): Promise<DriverSnapshot>;
  screenshot(signal: AbortSignal): Promise<ComputerUseScreenshot>;
  /**
   * Resolves once the effect can be observed, or the action has closed the window. Throws a refusal code only if
   * nothing was sent, and `value_mismatch` if the application rejected or rewrote a value.
   */
  act(request: DriverRequest, signal: AbortSignal): Promise<void>;
}

export interface ConfirmationRequest {
  target: ComputerUseTarget;
  durationMs: number;
}

/** Asks a person. Only `true` is consent. The signal aborts when the question is withdrawn. */
export type ComputerUseConfirmer = (request: ConfirmationRequest, signal: AbortSignal) => Promise<boolean> | boolean;

type Identity = Pick<ComputerUseElement, 'role' | 'label' | 'context' | 'enabled' | 'secure'>;

/**
 * The part of the last check that is the same for every driver: throws a refusal unless the element is still there,
 * is still what was observed, is enabled and is not secure. Whether it is covered is for the driver to find out.
 */
export function assertStillActionable<T extends Identity>(observed: Identity, now: T | undefined): asserts now is T {
  const name = describeElement(observed);
  if (!now) throw new ComputerUseError('stale_snapshot', `The ${name} is no longer in the window. Observe again.`);
  if (now.secure) {
    throw new ComputerUseError('secure_element', `The ${name} is secure. Ask the person to fill it in themselves.`);
  }
  if (now.role !== observed.role || now.label !== observed.label || now.context !== observed.context) {
    throw new ComputerUseError('stale_snapshot', `The ${name} has become ${describeElement(now)}. Observe again.`);
  }
  if (!now.enabled) throw new ComputerUseError('not_actionable', `The ${name} is disabled.`);
}
