import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { homedir } from 'node:os';
import { posix, win32 } from 'node:path';

/** A browser's folder on Linux, macOS and Windows, and its Flatpak. */
type Folders = [linux: string, mac: string, windows: string, flatpak?: string];

const CHROMIUM: Folders = ['chromium', 'Chromium', 'Chromium', 'org.chromium.Chromium'];
const BRAVE = 'BraveSoftware/Brave-Browser';
const BROWSERS = new Map<string, Folders[]>([
  [
    'chrome',
    [
      ['google-chrome', 'Google/Chrome', 'Google/Chrome', 'com.google.Chrome'],
      ['google-chrome-beta', 'Google/Chrome Beta', 'Google/Chrome Beta'],
      ['google-chrome-unstable', 'Google/Chrome Dev', 'Google/Chrome Dev'],
      ['google-chrome-canary', 'Google/Chrome Canary', 'Google/Chrome SxS'],
      CHROMIUM,
    ],
  ],
  ['chromium', [CHROMIUM]],
  ['edge', [['microsoft-edge', 'Microsoft Edge', 'Microsoft/Edge', 'com.microsoft.Edge']]],
  ['brave', [[BRAVE, BRAVE, BRAVE, 'com.brave.Browser']]],
]);

/** The words that stand for a person's everyday browser. */
export const BROWSER_NAMES = [...BROWSERS.keys()];

/** The folders in which that browser may keep its profiles, the likeliest first. */
export function profileFolders(name: string, platform: string, env: NodeJS.ProcessEnv, home: string): string[] {
  const { join } = platform === 'win32' ? win32 : posix;
  const usual = (BROWSERS.get(name) ?? []).flatMap(([linux, mac, windows, flatpak]) => {
    if (platform === 'darwin') return join(home, 'Library/Application Support', mac);
    if (platform === 'win32') return join(env.LOCALAPPDATA || join(home, 'AppData/Local'), windows, 'User Data');
    return [
      join(env.CHROME_CONFIG_HOME || env.XDG_CONFIG_HOME || join(home, '.config'), linux),
      ...(linux === 'chromium' ? [join(home, 'snap/chromium/common/chromium')] : []),
      ...(flatpak ? [join(home, '.var/app', flatpak, 'config', linux)] : []),
    ];
  });
  const chosen = platform === 'linux' && name.startsWith('chrom') && env.CHROME_USER_DATA_DIR;
  return chosen ? [chosen, ...usual] : usual;
}

/** Where that browser has said that it listens. It leaves the file behind, so an address may be out of date. */
export async function announcedAddresses(name: string): Promise<URL[]> {
  const reading = profileFolders(name, process.platform, process.env, homedir()).map(async (folder) => {
    const text = await readFile(`${folder}/DevToolsActivePort`, 'utf8').catch(() => '');
    const [, port, path] = /^(\d{1,5})\r?\n(\/devtools\/browser\S*)/.exec(text) ?? [];
    const address = `ws://127.0.0.1:${port}${path}`;
    return URL.canParse(address) ? new URL(address) : [];
  });
  return (await Promise.all(reading)).flat();
}

/** The address at which a person's own browser has debugging turned on, if it has. The person is not asked anything. */
export async function findDebugging(name = 'chrome'): Promise<string | undefined> {
  for (const { host, hostname, port } of await announcedAddresses(name)) {
    const socket = connect(Number(port), hostname);
    const isOpen = await once(socket, 'connect').then(Boolean, () => false);
    socket.destroy();
    if (isOpen) return host;
  }
  return undefined;
}
