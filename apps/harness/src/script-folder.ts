import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { quote } from '@computer-exec/utils';
import { UsageError } from './usage.ts';
import { assertCanMakeFileIn } from './writable.ts';

function isWritable(folder: string): boolean {
  try {
    assertCanMakeFileIn(folder);
    return true;
  } catch {
    return false;
  }
}

/**
 * The root of `mcp`, made if it is missing. A desktop client starts its servers in a folder such as "/" or System32, so scripts that
 * cannot be saved in the working directory get a folder in the home folder.
 */
export function provideScriptFolder(root: string | undefined, allowWrite = false): string {
  const folder = root ?? (allowWrite && !isWritable('.') ? path.join(homedir(), 'computer-exec', 'scripts') : '.');
  try {
    mkdirSync(folder, { recursive: true });
    return folder;
  } catch (error) {
    throw new UsageError(`The root ${quote(folder)} is not a folder, and cannot be made one (${Object(error).code}).`);
  }
}
