import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { makeTemporaryFolder, type TemporaryFolder } from '@computer-exec/processes';
import { quote } from '@computer-exec/utils';

/** The browser puts this socket in its temporary folder, and aborts if the whole path is too long for one. */
const SINGLETON_SOCKET = '/.org.chromium.Chromium.XXXXXX/SingletonSocket';
const MAX_SOCKET_PATH_BYTES = 103;
/** Linux reads the first, macOS the second, and Windows the others. */
const TEMPORARY_FOLDER_VARIABLES = ['TMPDIR', 'MAC_CHROMIUM_TMPDIR', 'TMP', 'TEMP'];

export interface BrowserFolders {
  profile: string;
  /** The profile if that is temporary, and otherwise a temporary folder inside it. */
  scratch: string;
  /** Sends the browser's own temporary files to a folder of ours. */
  env: Record<string, string>;
  remove(): Promise<void>;
}

async function makeFolderForSocket(): Promise<TemporaryFolder | undefined> {
  if (process.platform === 'win32') return makeTemporaryFolder().catch(() => undefined);
  for (const parent of [tmpdir(), '/tmp']) {
    const folder = await makeTemporaryFolder(parent).catch(() => undefined);
    if (folder && Buffer.byteLength(folder.path + SINGLETON_SOCKET) <= MAX_SOCKET_PATH_BYTES) return folder;
    await folder?.remove();
  }
  return undefined;
}

/** A snap has a `/tmp` of its own, so its profile goes in its data folder, which both sides see. */
export async function makeFolders(profileDir: string | undefined, snap: string | undefined): Promise<BrowserFolders> {
  const kept = profileDir === undefined ? undefined : resolve(profileDir);
  const snapData = snap && join(homedir(), 'snap', snap, 'common');
  if (snapData && kept?.startsWith('/tmp/') && !kept.startsWith(`${homedir()}/`)) {
    throw new Error(
      `The browser is a snap, which cannot see the profile ${quote(kept)}. Choose a folder in ${quote(snapData)}.`,
    );
  }
  const parent = kept ?? snapData ?? tmpdir();
  const scratch = await makeTemporaryFolder(parent).catch((cause: NodeJS.ErrnoException) => {
    throw new Error(`The browser's profile cannot be written in ${quote(parent)} (${cause.code}).`, { cause });
  });
  const files = snap ? undefined : await makeFolderForSocket();
  return {
    profile: kept ?? scratch.path,
    scratch: scratch.path,
    env: files ? Object.fromEntries(TEMPORARY_FOLDER_VARIABLES.map((name) => [name, files.path])) : {},
    remove: async () => void (await Promise.all([scratch.remove(), files?.remove()])),
  };
}
