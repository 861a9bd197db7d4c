import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';

/** The file that a command would run, with links followed. */
export function findProgram(name: string, { PATH = '' }: NodeJS.ProcessEnv): string | undefined {
  const folders = PATH.split(path.delimiter).filter(Boolean);
  const found = folders.map((folder) => path.join(folder, name)).find((file) => existsSync(file));
  return found && realpathSync(found);
}
