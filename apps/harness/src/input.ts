import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { ComputerUseError, DEFAULT_LIMITS } from '@computer-exec/program-api';
import { messageOf, oneLine, quote } from '@computer-exec/utils';
import { UsageError } from './usage.ts';

/** Indentation does not count against the input's limit, so its file may be a good deal larger. */
const MAX_FILE_BYTES = 32 * DEFAULT_LIMITS.maxInputBytes;

export function parseInput(text: string, source: string): unknown {
  try {
    return JSON.parse(text, (key, value: unknown) => {
      if (typeof value !== 'number' || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
      throw new UsageError(
        `${source} has a number at ${quote(key)} that is too large to keep exactly. Put it in quotes.`,
      );
    });
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const fix = 'JSON has double quotes around names and strings, and no comments or trailing commas.';
    throw new UsageError(
      `${source} is ${text.trim() === '' ? 'empty' : `not JSON: ${oneLine(messageOf(error))}`}. ${fix}`,
    );
  }
}

async function readText(file: string): Promise<string> {
  const bytes = await buffer(createReadStream(file, { end: MAX_FILE_BYTES })).catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(`The input file ${quote(file)} cannot be read (${error.code}).`);
  });
  if (bytes.length > MAX_FILE_BYTES) {
    throw new ComputerUseError(
      'input_limit',
      `The input file is far over the limit of ${DEFAULT_LIMITS.maxInputBytes} bytes. Split the work over several runs.`,
    );
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new UsageError(`The input file ${quote(file)} is not UTF-8 text. Save it as UTF-8.`);
  }
}

export async function readInput({ input, inputFile }: { input?: string; inputFile?: string }): Promise<unknown> {
  if (inputFile !== undefined) return parseInput(await readText(inputFile), `The input file ${quote(inputFile)}`);
  return input === undefined ? undefined : parseInput(input, '--input');
}
