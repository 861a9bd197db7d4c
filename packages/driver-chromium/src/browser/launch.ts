import { type BrowserProcess, findChromium, firstTab, startBrowser } from '@computer-exec/browser';
import { declareProfile } from '@computer-exec/program-api';
import { finishesWithin, quote, unlessAborted } from '@computer-exec/utils';
import { withDeadline } from '../common/waiting.ts';
import { Staging } from '../downloads/staging.ts';
import { type ChromiumDriver, createDriver } from '../driver.ts';
import { Scope } from '../tab/scope.ts';
import { createShared } from '../tab/shared.ts';
import { Tab } from '../tab/tab.ts';
import { Windows } from '../windows/windows.ts';

export interface LaunchOptions {
  /** An `http:`, `https:` or `file:` URL. Its origin (for a file, its folder) is in scope; a redirect adds nothing. */
  url: string;
  headed?: boolean;
  /** A profile to use and keep. By default a temporary one is made, and removed on close. */
  profileDir?: string;
  /** More origins that are in scope. */
  allowOrigins?: readonly string[];
  executablePath?: string;
  /** Abandons the launch. It has no effect on the driver afterwards. */
  signal?: AbortSignal;
}

const ARGS = ['--window-size=1280,900', 'about:blank'];
const START_MS = 60_000;
const LOAD_MS = 30_000;

async function openTab(browser: BrowserProcess, staging: Staging, scope: Scope, options: LaunchOptions): Promise<Tab> {
  const { connection } = browser;
  try {
    const targetId = await firstTab(connection.browser);
    await connection.browser.send('Target.setDiscoverTargets', { discover: false });
    await staging.close();
    return await Tab.attach(connection, targetId, createShared(scope, true));
  } catch (cause) {
    const hints = [
      options.profileDir === undefined ? '' : ' Check that no other browser is using the profile.',
      options.headed ? ' A headed browser needs a display.' : '',
    ];
    const said = browser.errorOutput() && ` It said: ${quote(browser.errorOutput(), 1000)}`;
    throw new Error(`The browser did not start.${hints.join('')}${said}`, { cause });
  }
}

async function load(tab: Tab, url: string, signal: AbortSignal | undefined): Promise<void> {
  const failure = (reason: string) => `Could not load ${quote(url)}: ${reason}. Check the address and its server.`;
  const blank = tab.main.documents;
  tab.address.base = url;
  // The reply does not come while the server waits for a password.
  const challenged = tab.until(() => tab.dialog?.type === 'authentication').then(() => ({ errorText: undefined }));
  const navigation = Promise.race([tab.session.send('Page.navigate', { url }), challenged]);
  const { errorText } = await withDeadline(navigation, LOAD_MS, failure(`no answer in ${LOAD_MS / 1000} s`), signal);
  if (errorText) throw new Error(failure(errorText));
  const loaded = tab.until(() => Boolean(tab.loss || tab.dialog) || (tab.main.documents > blank && !tab.main.loading));
  // A timeout is not an error: a page that is still waiting for one slow image is usable.
  await finishesWithin(unlessAborted(loaded, signal), LOAD_MS);
  if (tab.loss) throw new Error(failure(`the tab ${tab.loss}`));
}

/**
 * Starts a browser on a page, and resolves once the page has loaded and settled. The browser exits on `close`, or when this process
 * does.
 */
export async function launchChromium(options: LaunchOptions): Promise<ChromiumDriver> {
  const { url, headed = false, profileDir, allowOrigins = [], signal } = options;
  signal?.throwIfAborted();
  const scope = new Scope(url, allowOrigins);
  const executable = options.executablePath ?? (await findChromium());
  if (!executable) throw new Error('No Chromium or Chrome was found. Install one, or set CHROME_PATH to its path.');
  const browser = await startBrowser(executable, { headed, profileDir, args: ARGS });
  const staging = new Staging(browser.connection.browser, browser.scratch);
  try {
    const timeoutMessage = `The browser ${quote(executable)} did not answer in ${START_MS / 1000} s.`;
    const tab = await withDeadline(openTab(browser, staging, scope, options), START_MS, timeoutMessage, signal);
    const windows = new Windows(browser.connection, tab, staging);
    await windows.first.settling.startUp(() => load(tab, url, signal), signal);
    const driver = createDriver(windows, () => browser.stop().finally(() => staging.clear()));
    declareProfile(() => browser.profile, driver.describe);
    return driver;
  } catch (error) {
    await browser.stop();
    throw error;
  }
}
