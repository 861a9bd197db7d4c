import { opendir } from 'node:fs/promises';
import path from 'node:path';

const MAX_LISTED = 100;
/** An observation waits for the list, so a huge folder is not read to its end. */
const MAX_ENTRIES = 2000;

export const isHidden = (name: string): boolean => name.startsWith('.');

/** The names of the folder's plain files, the shallowest first. Links and whatever is hidden are left out. */
export async function listFiles(root: string): Promise<string[]> {
  const listed: string[] = [];
  const folders = [''];
  let entries = 0;
  for (const folder of folders) {
    const names: string[] = [];
    try {
      for await (const entry of await opendir(path.join(root, folder), { bufferSize: 256 })) {
        if (++entries > MAX_ENTRIES) break;
        if (isHidden(entry.name)) continue;
        if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
        else if (entry.isFile()) names.push(`${folder}${entry.name}`);
      }
    } catch {
      // What cannot be read cannot be uploaded either.
    }
    listed.push(...names.sort());
    if (listed.length >= MAX_LISTED || entries > MAX_ENTRIES) break;
  }
  return listed.slice(0, MAX_LISTED);
}
