import { mkdirSync } from 'node:fs';
import type { ComputerScriptRunnerOptions } from '@computer-exec/tool';
import { oneLine, quote } from '@computer-exec/utils';
import { Option } from 'commander';
import { UsageError } from './usage.ts';
import { assertCanMakeFileIn } from './writable.ts';

export type RecordOptions = Pick<ComputerScriptRunnerOptions, 'recordDir' | 'onRecorded'>;

export const recordOption = () =>
  new Option('--record <dir>', 'save each run there as an HTML file, with pictures of each step');

/** A runner's options for `--record`. A folder that cannot be used is refused before anything is started. */
export function recordingIn(recordDir: string | undefined): RecordOptions {
  if (recordDir === undefined) return {};
  try {
    mkdirSync(recordDir, { recursive: true, mode: 0o700 });
    assertCanMakeFileIn(recordDir);
  } catch (error) {
    throw new UsageError(`Recordings cannot be saved in ${quote(recordDir, 1000)} (${Object(error).code}).`);
  }
  return { recordDir, onRecorded: ({ file, problem }) => console.error(problem ?? `Recorded in ${oneLine(file)}`) };
}
