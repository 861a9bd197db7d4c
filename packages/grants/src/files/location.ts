import { realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { ComputerUseError } from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';

const MAX_PATH_BYTES = 1000;

/** Something that the folder must not be or hold. */
export interface KeptApart {
  /** Such as "the script root". */
  what: string;
  path: string;
  /** Nor may the folder lie inside it. */
  private?: boolean;
}

/** The names that lead from the folder down to the file. Undefined if the file is not in it. */
export function partsBelow(folder: string, file: string): string[] | undefined {
  const relative = path.relative(folder, file);
  const parts = relative.split(path.sep).filter(Boolean);
  return parts[0] === '..' || path.isAbsolute(relative) ? undefined : parts;
}

/** Where a path is, or would be once it is created. With `followLast` false, where a link itself is. */
function placeOf(given: string, followLast = true): string {
  const whole = path.resolve(given);
  try {
    if (followLast) return realpathSync.native(whole);
  } catch {
    // It does not exist yet.
  }
  const parent = path.dirname(whole);
  return parent === whole ? whole : path.join(placeOf(parent), path.basename(whole));
}

function realFolder(given: string): string | undefined {
  try {
    const real = realpathSync.native(given);
    return given !== '' && statSync(real).isDirectory() ? real : undefined;
  } catch {
    return undefined;
  }
}

/** The real path of a folder for uploads and downloads. Throws `invalid_input` unless it exists and is for data alone. */
export function resolveFilesDir(filesDir: string, keptApart: readonly KeptApart[] = []): string {
  const invalid = (why: string) =>
    new ComputerUseError('invalid_input', `The folder for files, ${quote(String(filesDir), MAX_PATH_BYTES)}, ${why}.`);
  const folder = realFolder(filesDir);
  if (!folder) throw invalid('does not exist, or is not a folder');
  for (const other of keptApart) {
    const places = [placeOf(other.path), placeOf(other.path, false)];
    const holds = places.some((place) => partsBelow(folder, place));
    if (!holds && !(other.private && places.some((place) => partsBelow(place, folder)))) continue;
    const relation = places.includes(folder) ? 'is' : holds ? 'holds' : 'lies in';
    const named = `${other.what} (${quote(path.resolve(other.path), MAX_PATH_BYTES)})`;
    throw invalid(`${relation} ${named}. Give a folder that is for data alone, such as a new one named "files"`);
  }
  return folder;
}
