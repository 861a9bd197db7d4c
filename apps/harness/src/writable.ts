import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** Throws the system's error unless a file can be made in the folder. It tries, since `access` ignores Windows' permissions. */
export function assertCanMakeFileIn(folder: string): void {
  const probe = path.join(folder, `.${randomUUID()}.probe`);
  writeFileSync(probe, '', { flag: 'wx' });
  rmSync(probe);
}
