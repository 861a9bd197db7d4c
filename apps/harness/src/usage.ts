import { existsSync, statSync } from 'node:fs';
import { quote } from '@computer-exec/utils';
import { InvalidArgumentError } from 'commander';

/** The command line is wrong, and nothing was started. */
export class UsageError extends Error {}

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
