import { openHostFiles, readJson } from '@computer-exec/tool';
import type { TargetOptions } from './target.ts';
import { asUsageError } from './usage.ts';

type RunData = Awaited<ReturnType<typeof openHostFiles>>;

export interface DataOptions extends Pick<TargetOptions, 'secret'> {
  input?: string;
  inputFile?: string;
  resultFile?: string;
  maxInputBytes?: number;
}

export function parseInput(text: string, source: string): unknown {
  try {
    return readJson(text, source);
  } catch (error) {
    return asUsageError(error);
  }
}

/** Reads the input and checks the result's file, before a window is opened. */
export async function openData({ input, secret = {}, ...files }: DataOptions): Promise<RunData> {
  const secrets = Object.values(secret).map(({ value }) => value);
  const data = await openHostFiles({ ...files, secrets }).catch(asUsageError);
  if (input !== undefined) data.input = parseInput(input, '--input');
  return data;
}
