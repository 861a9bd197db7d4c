import { ComputerUseError } from '@computer-exec/program-api';
import { normalizeText, quote } from '@computer-exec/utils';
import type { ActionSteps } from '../steps.ts';

export type Comparison = (actual: string, wanted: string) => boolean;

const lineFeeds = (text: string) => text.replace(/\r\n?/g, '\n');

/** For a field's text. Fields are free to change the style of line ends. */
export const sameText: Comparison = (actual, wanted) => lineFeeds(actual) === lineFeeds(wanted);
/** For labels and rich text, whose spaces and Unicode forms a person cannot tell apart. */
export const sameWords: Comparison = (actual, wanted) => normalizeText(actual) === normalizeText(wanted);
export const sameNumber: Comparison = (actual, wanted) => actual.trim() !== '' && Number(actual) === Number(wanted);

export function mismatch(
  { name }: ActionSteps,
  wanted: string,
  actual: string,
  why = 'the application rejected or rewrote it',
): ComputerUseError {
  const message = `The ${name} holds ${quote(actual)}, not ${quote(wanted)}: ${why}.`;
  return new ComputerUseError('value_mismatch', message, { actual });
}

/**
 * Ends a `set_value` with what the element holds now. `actual` is undefined if the element has gone or become secure:
 * the action is then applied only if its value was delivered.
 */
export function expectValue(steps: ActionSteps, wanted: string, actual: string | undefined, same = sameText): void {
  if (actual === undefined) return;
  if (!same(actual, wanted)) throw mismatch(steps, wanted, actual);
  steps.done();
}

/** Throws `invalid_action` for anything but a finite number. */
export function parseNumber(steps: ActionSteps, value: string): number {
  if (value.trim() !== '' && Number.isFinite(Number(value))) return Number(value);
  throw steps.refusal(`takes a number, not ${quote(value)}`, 'invalid_action');
}
