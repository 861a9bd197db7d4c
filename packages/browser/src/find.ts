import { access, constants, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { delimiter, isAbsolute, join, resolve } from 'node:path';
import { quote } from '@computer-exec/utils';

const COMMANDS =
  process.platform === 'win32'
    ? ['chrome.exe', 'chromium.exe', 'msedge.exe']
    : ['chromium', 'google-chrome-stable', 'google-chrome', 'chromium-browser', 'chrome', 'microsoft-edge'];

function usualPlaces(): string[] {
  if (process.platform === 'darwin') {
    return ['Google Chrome', 'Chromium', 'Microsoft Edge'].flatMap((name) =>
      ['/', homedir()].map((root) => join(root, 'Applications', `${name}.app`, 'Contents', 'MacOS', name)),
    );
  }
  if (process.platform === 'win32') {
    // An MCP client may pass none of these variables, and most leave out the last, which is where Edge is.
    const drive = process.env.SYSTEMDRIVE ?? 'C:';
    const roots = [
      process.env.LOCALAPPDATA ?? join(homedir(), 'AppData', 'Local'),
      process.env.PROGRAMFILES ?? `${drive}\\Program Files`,
      process.env['PROGRAMFILES(X86)'] ?? `${drive}\\Program Files (x86)`,
    ];
    return [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ].flatMap((file) => roots.map((root) => join(root, file)));
  }
  return [
    ...COMMANDS.map((command) => join('/usr/bin', command)),
    '/opt/google/chrome/chrome',
    '/opt/microsoft/msedge/msedge',
    '/snap/bin/chromium',
  ];
}

async function isProgram(path: string): Promise<boolean> {
  try {
    await access(path, constants.X_OK);
    return (await stat(path)).isFile();
  } catch {
    return false;
  }
}

/**
 * The path of a Chromium, Chrome or Edge: `CHROME_PATH`, else the first on `PATH` or in the system's usual places.
 * Throws if `CHROME_PATH` is set and names no program. The search is our own because `@puppeteer/browsers` 3 needs Node
 * 22, and version 2 finds only Chrome, not Chromium or Edge.
 */
export async function findChromium(): Promise<string | undefined> {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    if (await isProgram(chosen)) return resolve(chosen);
    throw new Error(`CHROME_PATH is ${quote(chosen)}, which is not an executable file. Correct it or unset it.`);
  }
  // A relative entry would run a file from the working directory, where an agent can write.
  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  for (const path of [...onPath, ...usualPlaces()]) {
    if (await isProgram(path)) return path;
  }
  return undefined;
}
