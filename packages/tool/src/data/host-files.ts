import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { assertFree, createFile } from '@computer-exec/grants';
import { ComputerUseError, DEFAULT_LIMITS, Echoes } from '@computer-exec/program-api';
import type { RunData } from '@computer-exec/supervisor';
import { quote } from '@computer-exec/utils';
import { formatOf } from './formats.ts';
import { readInputFile } from './input-file.ts';
import { resultSaver } from './result-file.ts';

export interface HostFiles {
  /** JSON, unless it ends in `.csv` or `.tsv`. */
  inputFile?: string;
  resultFile?: string;
  maxInputBytes?: number;
  /** The values of the secrets that the grant will hold. */
  secrets?: readonly string[];
}

/** Like `inputPath` and `resultPath`, for paths that a person chose. They may lie anywhere, so never pass a model's. */
export async function openHostFiles(files: HostFiles): Promise<RunData> {
  const { inputFile, resultFile, maxInputBytes = DEFAULT_LIMITS.maxInputBytes, secrets = [] } = files;
  const data: RunData = {};
  if (resultFile !== undefined) {
    data.save = resultSaver(resultFile, createFile);
    await assertFree(resultFile);
  }
  if (inputFile === undefined) return data;
  const echoes = new Echoes(secrets);
  const read = await readInputFile({
    name: inputFile,
    format: formatOf(inputFile, 'json'),
    maxInputBytes,
    hide: (text) => echoes.hide(text),
    async read(maxBytes, tooLarge) {
      const bytes = await buffer(createReadStream(inputFile, { end: maxBytes })).catch(({ code }) => {
        throw new ComputerUseError('invalid_input', `The input file ${quote(inputFile)} cannot be read (${code}).`);
      });
      if (bytes.length > maxBytes) throw tooLarge();
      return bytes;
    },
  });
  return { ...data, ...read };
}
