import { ComputerUseError, quote } from '@computer-exec/program-api';
import { isSecret } from '../observe/secrets.ts';
import type { Handle } from '../tab/world.ts';
import type { Subject } from './last-check.ts';

const MAX_LISTED_OPTIONS = 20;

export function invalid({ attempt }: Subject, reason: string): ComputerUseError {
  return new ComputerUseError('invalid_action', `The ${attempt.name} ${reason}.`);
}

export function mismatch(
  { attempt }: Subject,
  wanted: string,
  actual: string,
  why = 'the page rejected or rewrote it',
): ComputerUseError {
  const message = `The ${attempt.name} holds ${quote(actual)}, not ${quote(wanted)}: ${why}.`;
  return new ComputerUseError('value_mismatch', message, { actual });
}

/** The end of a sentence about a list that lacks an option. */
export function lacksOption(wanted: string, labels: string[]): string {
  const listed = labels.slice(0, MAX_LISTED_OPTIONS).map((label) => quote(label, 60));
  const more = labels.length > listed.length ? ` and ${labels.length - listed.length} more` : '';
  return `has no option ${quote(wanted)}. It has ${listed.join(', ') || 'none'}${more}`;
}

/** The field, or its replacement, once the page has answered. Undefined if it has gone, or has become secure. `typed` says that the last input was text or a key. */
export async function readBack(
  { world, node }: Subject,
  typed = false,
): Promise<{ field: Handle; value: string } | undefined> {
  await (typed ? world.call('restAfterInput') : world.call('comeToRest', 1));
  const read = async (field: Handle | undefined) => {
    if (!field) return undefined;
    const [value, secrecy] = await world.callAll(['readValue', field], ['secrecyOf', field]);
    return value === undefined ? undefined : { field, value, secure: isSecret(secrecy) };
  };
  const found = (await read(node)) ?? (await read(await world.find('successorOf', node)));
  return found?.secure ? undefined : found;
}

export async function expectValue(
  subject: Subject,
  wanted: string,
  canonical = (text: string) => text,
  typed = false,
): Promise<void> {
  const actual = (await readBack(subject, typed))?.value;
  if (actual !== undefined && canonical(actual) !== canonical(wanted)) throw mismatch(subject, wanted, actual);
}
