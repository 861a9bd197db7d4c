import { z } from 'zod';
import { validate } from '../validate.ts';
import { MAX_DELAY_MS } from './limits.ts';
import type { WaitOptions } from './script.ts';

const delay = z.number().nonnegative().max(MAX_DELAY_MS);
const waitOptions = z.strictObject({ state: z.enum(['present', 'gone']).optional(), timeoutMs: delay.optional() });

/** Throws `invalid_action`. */
export function parseWaitOptions(value: unknown): WaitOptions {
  return validate(waitOptions, value ?? {}, 'invalid_action', 'wait options');
}

/** Throws `invalid_action`. */
export function parseDelay(value: unknown): number {
  return validate(delay, value, 'invalid_action', 'number of milliseconds');
}
