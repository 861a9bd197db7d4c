import { resolveFilesDir } from '@computer-exec/grants';
import {
  type ComputerUseClient,
  ComputerUseError,
  type DataFolder,
  declaredFolder,
  isComputerUseError,
} from '@computer-exec/program-api';
import type { RunData } from '@computer-exec/supervisor';
import { formatOf } from './formats.ts';
import { readInputFile } from './input-file.ts';
import { resultSaver } from './result-file.ts';

/** Files below `filesDir`, each `.json`, `.csv` or `.tsv`. The grant must name that folder. */
export interface DataPaths {
  /** Gives the function's input. */
  inputPath?: string;
  /** A new file that takes the result, in place of the report. */
  resultPath?: string;
}

export const DATA_PATHS = ['inputPath', 'resultPath'] as const;

interface DataHost {
  client: ComputerUseClient;
  filesDir: string | undefined;
  maxInputBytes: number;
}

const WITHOUT = 'Give input, and return the result, instead.';

function openFolder({ client, filesDir }: DataHost): DataFolder {
  if (filesDir === undefined) {
    const message = `inputPath and resultPath need a folder, which only the host can name, with filesDir (--files DIR). ${WITHOUT}`;
    throw new ComputerUseError('invalid_input', message);
  }
  const folder = declaredFolder(client)?.();
  if (folder?.path === resolveFilesDir(filesDir)) return folder;
  const message = `The grant does not name the folder that inputPath and resultPath use. ${WITHOUT} Or ask the person for a grant that names it.`;
  throw new ComputerUseError('outside_grant', message);
}

/** The folder's refusals are worded for an upload, which is an action. */
function asInputError(error: unknown): never {
  throw isComputerUseError(error) && error.code === 'invalid_action'
    ? new ComputerUseError('invalid_input', error.message)
    : error;
}

async function open({ inputPath, resultPath }: DataPaths, host: DataHost): Promise<RunData> {
  const folder = openFolder(host);
  const data: RunData = {};
  if (resultPath !== undefined) {
    await folder.assertFree(resultPath);
    data.save = resultSaver(resultPath, folder.create);
  }
  if (inputPath === undefined) return data;
  const read = await readInputFile({
    name: inputPath,
    format: formatOf(inputPath, 'json'),
    maxInputBytes: host.maxInputBytes,
    hide: folder.hide,
    // A name that leaves the folder is refused for that, whatever its ending.
    read: (maxBytes, tooLarge) =>
      folder.read(inputPath, maxBytes, tooLarge).then((bytes) => formatOf(inputPath) && bytes),
  });
  return { ...data, ...read };
}

/** Reads a call's input file and checks its result file, before anything runs. */
export async function openDataPaths(paths: DataPaths, input: unknown, host: DataHost): Promise<RunData> {
  // Some clients send null for every field that the model left out.
  if (paths.inputPath !== undefined && input !== undefined && input !== null) {
    throw new ComputerUseError(
      'invalid_input',
      "Give input or inputPath, not both: the file becomes the function's whole input. Put other values in the script.",
    );
  }
  return open(paths, host).catch(asInputError);
}
