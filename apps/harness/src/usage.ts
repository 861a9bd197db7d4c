import { existsSync, statSync } from 'node:fs';
import { isComputerUseError } from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';
import { type CommanderError, InvalidArgumentError } from 'commander';

/** The command line is wrong, and nothing was started. */
export class UsageError extends Error {}

/** For a refusal of something that the command line gave. */
export function asUsageError(error: unknown): never {
  throw isComputerUseError(error) && error.code === 'invalid_input' ? new UsageError(error.message) : error;
}

/** Commander repeats what it could not take. A misspelt option's value, or a misplaced address, may hold a secret. */
export function usageErrorOf({ message }: CommanderError): UsageError {
  const shown = message
    .replace(/^error: /, '')
    .replace(/^(unknown option '[^=]*)=.*'/s, "$1'")
    .replace(/(argument|command) '.*[/@?].*'( is invalid|$)/m, '$1$2');
  return new UsageError(shown);
}

/** A parser for an option's number. */
export function numberBetween(least: number, most: number, expected: string): (text: string) => number {
  return (text) => {
    const value = /^\d*\.?\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give ${expected}.`);
  };
}

export function assertRoot(folder: string): void {
  if (!existsSync(folder) || !statSync(folder).isDirectory())
    throw new UsageError(`The root ${quote(folder)} is not a folder.`);
}
