import { type ChildProcess, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { reapWithHost } from '@computer-exec/processes';
import { finishesWithin } from '@computer-exec/utils';
import { Connection, type Session } from './connection.ts';
import { makeFolders } from './folders.ts';
import { keepSessionCookies } from './session-cookies.ts';
import { snapName } from './snap.ts';
import { pipeTransport } from './transport.ts';

const FLAGS = [
  // The browser quits when this pipe closes, and the OS closes it however this process ends.
  '--remote-debugging-pipe',
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-default-apps',
  '--disable-extensions',
  '--disable-breakpad',
  '--disable-search-engine-choice-screen',
  '--disable-backgrounding-occluded-windows',
  // The address bar's two popups are web pages, which take over a second of processor time to load at each start.
  '--disable-features=Translate,MediaRouter,OptimizationHints,AutofillServerCommunication,WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  '--hide-crash-restore-bubble',
];
/** A temporary profile does not need the system's keyring, which may block on a password prompt. */
const TEMPORARY_PROFILE_FLAGS = ['--password-store=basic', '--use-mock-keychain'];
const EXIT_MS = 5_000;

export interface BrowserProcess {
  connection: Connection;
  profile: string;
  /** A folder that both sides can write in. It is the profile or lies in it, and is removed with the browser. */
  scratch: string;
  /** The end of what the browser wrote to standard error, or why it could not be run. */
  errorOutput(): string;
  /** Ends the browser and removes its temporary files. */
  stop(): Promise<void>;
}

export interface BrowserOptions {
  headed: boolean;
  /** A profile to use and keep. By default a temporary one is made. */
  profileDir?: string;
  /** The rest of the command line, with the page to start on. */
  args: readonly string[];
  env?: NodeJS.ProcessEnv;
}

/** Starts a browser that only this process can speak to, over a pipe, and that ends with it. */
export async function startBrowser(executable: string, options: BrowserOptions): Promise<BrowserProcess> {
  const { headed, profileDir, args, env = process.env } = options;
  const temporary = profileDir === undefined;
  const snap = await snapName(executable);
  const folders = await makeFolders(profileDir, snap);
  const { profile, scratch } = folders;
  // Only then does it save a kept profile's cookies, or clear its files from a snap's `/tmp`, which we cannot reach.
  const quitsItself = !temporary || snap !== undefined;
  const flags = [
    ...FLAGS,
    ...(temporary ? TEMPORARY_PROFILE_FLAGS : []),
    ...(headed ? [] : ['--headless', '--mute-audio']),
    // Left to itself, it chooses Wayland only if the session's type says so, and older versions never do.
    ...(headed && env.WAYLAND_DISPLAY && !env.DISPLAY ? ['--ozone-platform=wayland'] : []),
    // Chromium will not start its own sandbox as root.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    `--user-data-dir=${profile}`,
  ];
  let child: ChildProcess;
  try {
    child = spawn(executable, [...flags, ...args], {
      env: { ...env, ...folders.env },
      // In a process group of its own, the browser does not get the Ctrl-C that is meant for the host. On Windows it
      // gets none anyway, and a detached child would outlive its parent.
      detached: process.platform !== 'win32',
      stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
    });
  } catch (error) {
    await folders.remove();
    throw error;
  }
  const stopReaping = child.pid === undefined ? undefined : reapWithHost({ group: child.pid }, { quitsItself });
  let errorOutput = '';
  child.stderr?.on('data', (chunk) => {
    errorOutput = `${errorOutput}${chunk}`.slice(-1000);
  });
  const exited = new Promise<void>((done) => {
    child.on('exit', () => done());
    child.on('error', (error) => {
      errorOutput = error.message;
      done();
    });
  });
  const connection = new Connection(pipeTransport(child.stdio[3] as Writable, child.stdio[4] as Readable));

  let killed = false;
  function kill(): void {
    // Only once: the pid may be reused later.
    if (killed || child.pid === undefined) return;
    killed = true;
    try {
      process.kill(-child.pid, 'SIGKILL');
    } catch {
      child.kill('SIGKILL');
    }
    stopReaping?.();
  }
  // This comes before the listener that removes the folders.
  if (!quitsItself) process.prependOnceListener('exit', kill);
  void exited.then(kill).then(() => connection.close());

  async function stop(): Promise<void> {
    if (!temporary) await finishesWithin(keepSessionCookies(connection.browser), EXIT_MS).catch(() => {});
    if (quitsItself) {
      connection.browser.send('Browser.close').catch(() => {});
      await finishesWithin(exited, EXIT_MS);
    }
    kill();
    await exited;
    child.stderr?.destroy();
    await folders.remove();
    process.off('exit', kill);
  }
  return { connection, profile, scratch, errorOutput: () => errorOutput.trim(), stop };
}

/** The id of the tab that a browser starts with. It leaves target discovery on. */
export function firstTab(browser: Session): Promise<string> {
  return new Promise((resolve, reject) => {
    browser.on('Target.targetCreated', ({ targetInfo }) => {
      if (targetInfo.type === 'page') resolve(targetInfo.targetId);
    });
    browser.send('Target.setDiscoverTargets', { discover: true }).catch(reject);
  });
}
