import { DEFAULT_LIMITS, MAX_DELAY_MS } from '@computer-exec/program-api';
import type { MoreTime } from '@computer-exec/tool';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { numberBetween } from './usage.ts';

const UNITS: Record<string, number> = { '': 1, k: 1024, m: 1024 ** 2, g: 1024 ** 3 };

export interface LimitOptions {
  timeoutMs?: number;
  maxTimeoutMs?: number;
  maxInputBytes?: number;
  maxOutputBytes?: number;
  maxHeapBytes?: number;
}

const milliseconds = numberBetween(1, MAX_DELAY_MS, 'a positive number of milliseconds');

export const deadline = (text: string): number => Math.round(milliseconds(text));

/** The advice of a timeout, where its reader gives flags. */
export const moreTimeByFlag: MoreTime = ({ timeoutMs, grantLeftMs }) =>
  `For more time, raise --timeout-ms${grantLeftMs > timeoutMs ? '' : ', and --minutes for the grant'}.`;

function bytesOf(size: string): number {
  const [, number, unit = ''] = /^(\d*\.?\d+) ?(?:([kmg])i?)?b?$/.exec(size.toLowerCase()) ?? [];
  return Math.round(Number(number) * (UNITS[unit] ?? 1));
}

/** The least also catches a size whose unit was left out. */
export function sizeBetween(least: string, most: string): (text: string) => number {
  return (text) => {
    const bytes = bytesOf(text);
    if (bytes >= bytesOf(least) && bytes <= bytesOf(most)) return bytes;
    throw new InvalidArgumentError(`Give a size from ${least} to ${most}, such as 4m or 4194304.`);
  };
}

export function addSizeOptions(command: Command): Command {
  const { maxInputBytes, maxOutputBytes, maxHeapBytes } = DEFAULT_LIMITS;
  const sizes = [
    ['input', `the input as JSON, such as 4m (default: ${maxInputBytes / 1024}k)`, sizeBetween('1k', '32m')],
    ['output', `the result, logs and final observation (default: ${maxOutputBytes / 1024}k)`, sizeBetween('1k', '32m')],
    ['heap', `the sandbox's memory (default: ${maxHeapBytes / 1024 ** 2}m)`, sizeBetween('1m', '1024m')],
  ] as const;
  for (const [name, help, parse] of sizes)
    command.addOption(new Option(`--max-${name}-bytes <size>`, help).argParser(parse).helpGroup('Limits:'));
  return command;
}

/** A command's limits, and its other options. */
export function splitLimits<Options extends LimitOptions>(options: Options) {
  const { timeoutMs, maxTimeoutMs, maxInputBytes, maxOutputBytes, maxHeapBytes, ...rest } = options;
  return { limits: { timeoutMs, maxTimeoutMs, maxInputBytes, maxOutputBytes, maxHeapBytes }, rest };
}
