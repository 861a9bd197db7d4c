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

export function sizeUpTo(mostMiB: number): (text: string) => number {
  return (text) => {
    const [, number, unit = ''] = /^(\d*\.?\d+) ?(?:([kmg])i?)?b?$/.exec(text.toLowerCase()) ?? [];
    const bytes = Math.round(Number(number) * (UNITS[unit] ?? 1));
    if (bytes >= 1 && bytes <= mostMiB * 1024 ** 2) return bytes;
    throw new InvalidArgumentError(`Give a size such as 4194304, 512k or 4m, up to ${mostMiB}m.`);
  };
}

export function addSizeOptions(command: Command): Command {
  const { maxInputBytes, maxOutputBytes, maxHeapBytes } = DEFAULT_LIMITS;
  const sizes = [
    ['input', `the input as JSON, such as 4m (default: ${maxInputBytes / 1024}k)`, 32],
    ['output', `the result, logs and final observation (default: ${maxOutputBytes / 1024}k)`, 32],
    ['heap', `the sandbox's memory (default: ${maxHeapBytes / 1024 ** 2}m)`, 1024],
  ] as const;
  for (const [name, help, mostMiB] of sizes)
    command.addOption(new Option(`--max-${name}-bytes <size>`, help).argParser(sizeUpTo(mostMiB)).helpGroup('Limits:'));
  return command;
}

/** A command's limits, and its other options. */
export function splitLimits<Options extends LimitOptions>(options: Options) {
  const { timeoutMs, maxTimeoutMs, maxInputBytes, maxOutputBytes, maxHeapBytes, ...rest } = options;
  return { limits: { timeoutMs, maxTimeoutMs, maxInputBytes, maxOutputBytes, maxHeapBytes }, rest };
}
