// A driver or client declares what it can do on its `act` and `observe` functions, not on itself. A wrapper or subclass
// that replaces one of them then declares nothing: it is given no action that it was not written for, and no `find`
// goes round its `observe`.
import { abbreviate, oneLine } from '@computer-exec/utils';
import type { Action } from '../actions/action.ts';
import { type ActionSupport, RELEASED_SUPPORT, unsupportedPart } from '../actions/support.ts';
import type { ElementQuery } from '../queries/query.ts';
import { ComputerUseError } from '../reports/errors.ts';
import type { CaptureSource, Settling } from './capture.ts';
import type { Read } from './content.ts';
import type { DataFolder, DriverGrant } from './grant.ts';

// Registered symbols are the same in every installed copy of this package.
const ACTIONS = Symbol.for('computer-exec.actions');
const CAPTURE = Symbol.for('computer-exec.capture');
const CHECK = Symbol.for('computer-exec.check');
const FOLDER = Symbol.for('computer-exec.folder');
const PROFILE = Symbol.for('computer-exec.profile');
const FIND = Symbol.for('computer-exec.find');
const GRANT_USE = Symbol.for('computer-exec.grantUse');
const READ = Symbol.for('computer-exec.read');
const SETTLING = Symbol.for('computer-exec.settling');
const TIME_LEFT = Symbol.for('computer-exec.timeLeft');
const WAITING_FOR = Symbol.for('computer-exec.waitingFor');

const MAX_PHRASE_BYTES = 300;

type Method = (...args: never[]) => Promise<unknown>;

/**
 * Says which kinds and fields an `act` function takes, and returns it. Give a function if that can change.
 * A driver's is then given an `ActionRequest`, and a client's a `ClientAction`.
 */
export function declareActions<Act extends Method>(
  support: ActionSupport | (() => ActionSupport | undefined),
  act: Act,
): Act {
  return Object.assign(act, { [ACTIONS]: typeof support === 'function' ? support : () => support });
}

/** What a driver or client has declared, if anything. */
export function declaredActions({ act }: { act: Method }): ActionSupport | undefined {
  return Object(act)[ACTIONS]?.();
}

/** Throws `not_actionable` unless the driver or client takes the whole action. */
export function assertTakes(taker: { act: Method }, action: Action): void {
  const support = declaredActions(taker) ?? RELEASED_SUPPORT;
  const part = unsupportedPart(support, action);
  if (!part) return;
  const kinds = Object.keys(support).join(', ') || 'no action';
  throw new ComputerUseError('not_actionable', `This window does not take ${part}. It takes: ${kinds}.`);
}

/** Throws the refusal that a client would give this action on any element, so that no target is waited for in vain. */
type Check = (action: Action) => void;

/** Offers such a check beside a client's `act` function, and returns the latter. */
export function declareCheck<Act extends Method>(check: Check | undefined, act: Act): Act {
  return Object.assign(act, { [CHECK]: check });
}

/** The check that a client offers, if any. */
export function declaredCheck({ act }: { act: Method }): Check | undefined {
  return Object(act)[CHECK];
}

/** Gives the folder of the grant now in force, if it names one. Throws the refusal if there is no grant. */
type OpenFolder = () => DataFolder | undefined;

/** Offers the grant's folder beside a client's `act` function, and returns the latter. */
export function declareFolder<Act extends Method>(open: OpenFolder | undefined, act: Act): Act {
  return Object.assign(act, { [FOLDER]: open });
}

/** How a client offers its grant's folder, if it does. */
export function declaredFolder({ act }: { act: Method }): OpenFolder | undefined {
  return Object(act)[FOLDER];
}

/** Says, beside a client's `act` function, how many milliseconds its grant has left. Returns that function. */
export function declareTimeLeft<Act extends Method>(timeLeft: () => number | undefined, act: Act): Act {
  return Object.assign(act, { [TIME_LEFT]: timeLeft });
}

/** How long a client's grant has left, if it says. */
export function declaredTimeLeft({ act }: { act: Method }): number | undefined {
  return Object(act)[TIME_LEFT]?.();
}

/** Names the folder of a window's own data, which a grant's folder must keep clear of. Returns the `describe` function. */
export function declareProfile<Describe extends Method>(
  profileDir: () => string | undefined,
  describe: Describe,
): Describe {
  return Object.assign(describe, { [PROFILE]: profileDir });
}

/** The profile that a driver has named, if any. */
export function declaredProfile({ describe }: { describe: Method }): string | undefined {
  return Object(describe)[PROFILE]?.();
}

/** Called as a grant on the driver comes into force, before anything is read or done under it. It must not throw. */
type GrantUse = (grant: DriverGrant) => void;

/** Has a driver told of each grant on it, and returns its `act` function. */
export function declareGrantUse<Act extends Method>(use: GrantUse | undefined, act: Act): Act {
  return Object.assign(act, { [GRANT_USE]: use });
}

/** How a driver is told of a grant, if it asks to be. */
export function declaredGrantUse(driver: { act: Method }): GrantUse | undefined {
  return Object(driver.act)[GRANT_USE]?.bind(driver);
}

/**
 * Reads only as much of the window as a query needs, in order to find an action's target. The query must have the same
 * matches in what is returned as in the whole window, and each element must come with its ancestors.
 */
export type Find<Reading> = (query: ElementQuery, signal: AbortSignal) => Promise<Reading>;

/** Offers `find` as a quicker way than this `observe` function, and returns the latter. */
export function declareFind<Observe extends Method>(
  find: Find<Awaited<ReturnType<Observe>>>,
  observe: Observe,
): Observe {
  return Object.assign(observe, { [FIND]: find });
}

/** The `find` that a driver or client offers, if any. */
export function declaredFind<Reading>({
  observe,
}: {
  observe(...args: never[]): Promise<Reading>;
}): Find<Reading> | undefined {
  return Object(observe)[FIND];
}

/**
 * Offers `readText` and `readTable` beside this `observe` function, and returns the latter. A driver's `read` is given a
 * `DriverContentRequest`, and a client's a `ContentRequest`.
 */
export function declareRead<Request, Observe extends Method>(
  read: Read<Request> | undefined,
  observe: Observe,
): Observe {
  return Object.assign(observe, { [READ]: read });
}

/** The `read` that a driver or client offers, if any. */
export function declaredRead<Request>(reader: { observe: Method }): Read<Request> | undefined {
  return Object(reader.observe)[READ]?.bind(reader);
}

/**
 * Lets a timeout name what the window is waiting for, and returns the `observe` function. `describe` answers at once,
 * in words that follow "waiting for", such as `the page's request GET "http://host/slow"`.
 */
export function declareWaitingFor<Observe extends Method>(
  describe: () => string | undefined,
  observe: Observe,
): Observe {
  return Object.assign(observe, { [WAITING_FOR]: describe });
}

/** What a driver's or client's window is waiting for just now, if it says: one short line. It never throws. */
export function declaredWaitingFor({ observe }: { observe: Method }): string | undefined {
  try {
    const phrase: unknown = Object(observe)[WAITING_FOR]?.();
    if (typeof phrase !== 'string' || phrase === '') return undefined;
    return abbreviate(oneLine(phrase.slice(0, MAX_PHRASE_BYTES + 1)), MAX_PHRASE_BYTES);
  } catch {
    // It is asked from a timer, and only to improve a message.
    return undefined;
  }
}

/** Lets a recording wait for a driver's window, and say how long each step did. Returns the `observe` function. */
export function declareSettling<Observe extends Method>(settling: Settling | undefined, observe: Observe): Observe {
  return Object.assign(observe, { [SETTLING]: settling });
}

/** What a driver says of its waits, if anything. */
export function declaredSettling({ observe }: { observe: Method }): Settling | undefined {
  return Object(observe)[SETTLING];
}

/** Gives the source for the grant now in force. Throws the refusal if there is no grant. */
type OpenCapture = () => CaptureSource;

/** Lets a client's runs be recorded with pictures, and returns its `observe` function. */
export function declareCapture<Observe extends Method>(open: OpenCapture | undefined, observe: Observe): Observe {
  return Object.assign(observe, { [CAPTURE]: open });
}

/** How a client offers captures, if it does. */
export function declaredCapture({ observe }: { observe: Method }): OpenCapture | undefined {
  return Object(observe)[CAPTURE];
}
