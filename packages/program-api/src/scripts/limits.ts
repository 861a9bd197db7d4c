const KiB = 1024;
const MiB = 1024 * KiB;

/** The limits that a host may change. Sizes are in bytes. */
export interface ComputerScriptLimits {
  /** Covers loading, running and draining. It starts when the call gets its turn. */
  timeoutMs: number;
  /** The input, as JSON. */
  maxInputBytes: number;
  /** The result, the logs and the final observation together. */
  maxOutputBytes: number;
  /** One screenshot, decoded. */
  maxImageBytes: number;
  maxHeapBytes: number;
  maxStackBytes: number;
  /** The entry counts as one. */
  maxModules: number;
  maxFileBytes: number;
  /** All modules together. */
  maxSourceBytes: number;
  /** Program calls that have started and not settled. */
  maxOutstandingOperations: number;
}

export const DEFAULT_LIMITS: Readonly<ComputerScriptLimits> = {
  timeoutMs: 30_000,
  maxInputBytes: 256 * KiB,
  maxOutputBytes: 256 * KiB,
  maxImageBytes: 6 * MiB,
  maxHeapBytes: 32 * MiB,
  maxStackBytes: 512 * KiB,
  maxModules: 32,
  maxFileBytes: 256 * KiB,
  maxSourceBytes: 512 * KiB,
  maxOutstandingOperations: 64,
};

/** Characters in a query's text, and in a `set_value` for a driver or client that declares nothing. */
export const MAX_VALUE_LENGTH = 16_384;
/** Characters in one `set_value` or `type`. */
export const MAX_TEXT_LENGTH = 262_144;
/** Elements in one observation handed to a script. */
export const MAX_OBSERVED_ELEMENTS = 10_000;
/** How long `waitFor`, and `act` with a target, wait by default. */
export const DEFAULT_WAIT_MS = 5_000;
/** How long the work that an action started is waited for by default. */
export const DEFAULT_SETTLE_MS = 3_000;
/** The largest `settleMs`. */
export const MAX_SETTLE_MS = 60_000;
/** The longest delay that a timer can hold. */
export const MAX_DELAY_MS = 2 ** 31 - 1;

/** The sentence for a refusal that a limit causes. Each of these options has a flag of the same name. */
export function howToRaise(option: 'maxInputBytes' | 'maxOutputBytes' | 'maxHeapBytes' | 'maxTimeoutMs'): string {
  const flag = option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return `Only the host can raise the limit, with ${option} (--${flag}).`;
}

/** Fills in the defaults. Throws a RangeError for a limit that is not a positive whole number. */
export function resolveLimits(given: Partial<ComputerScriptLimits> = {}): ComputerScriptLimits {
  const limits = { ...DEFAULT_LIMITS };
  for (const name of Object.keys(limits) as (keyof ComputerScriptLimits)[]) {
    const value = given[name] ?? limits[name];
    if (!Number.isInteger(value) || value < 1 || value > MAX_DELAY_MS) {
      throw new RangeError(`${name} must be a whole number from 1 to ${MAX_DELAY_MS}, not ${value}.`);
    }
    limits[name] = value;
  }
  return limits;
}
