import { type BrowserProcess, findChromium, firstTab, startBrowser } from '@computer-exec/browser';
import { declareProfile } from '@computer-exec/program-api';
import { finishesWithin, publicPart, quote, unlessAborted, withScheme } from '@computer-exec/utils';
import { withDeadline } from '../common/waiting.ts';
import { Staging } from '../downloads/staging.ts';
import { type ChromiumDriver, createDriver } from '../driver.ts';
import { Scope, webOrigin } from '../tab/scope.ts';
import { LOAD_MS as RETURN_LOAD_MS, waitUntil } from '../tab/settling.ts';
import { createShared } from '../tab/shared.ts';
import { Tab } from '../tab/tab.ts';
import { Windows } from '../windows/windows.ts';
import { checkVersion } from './version.ts';

export interface LaunchOptions {
  /** A web address or a `file:` URL. Its origin (for a file, its folder) is in scope; a redirect adds nothing. */
  url: string;
  headed?: boolean;
  /** A profile to use and keep. By default a temporary one is made, and removed on close. */
  profileDir?: string;
  /** More origins that are in scope. */
  allowOrigins?: readonly string[];
  /**
   * Called before the launch resolves if the page has sent the tab to an origin that is not in scope, such as a sign-in
   * provider's, and it has not come back. If this throws, so does the launch.
   */
  onRedirect?(origin: string): void;
  executablePath?: string;
  /** Abandons the launch. It has no effect on the driver afterwards. */
  signal?: AbortSignal;
}

/** A browser that finds no mouse tells pages `(hover: none)`, and their styles for hovering then never apply. */
const HAS_MOUSE =
  '--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4';
/** Spares an action the wait for a scroll to end. */
const SCROLLS_AT_ONCE = '--disable-smooth-scrolling';
const ARGS = ['--window-size=1280,900', HAS_MOUSE, SCROLLS_AT_ONCE, 'about:blank'];
const START_MS = 60_000;
const LOAD_MS = 30_000;
/** A sign-in provider that knows the person sends the tab back within this time of loading. */
const RETURN_MS = 3_000;
/** A page that stays for longer is meant to be used, and its refresh ends a session. */
const MAX_REFRESH_MS = 5_000;

async function openTab(browser: BrowserProcess, staging: Staging, scope: Scope, options: LaunchOptions): Promise<Tab> {
  const { connection } = browser;
  const targetId = await firstTab(connection.browser).catch((cause: unknown) => {
    const hints = [
      options.profileDir === undefined ? '' : ' Check that no other browser is using the profile.',
      options.headed ? ' A headed browser needs a display.' : '',
    ];
    const said = browser.errorOutput() && ` It said: ${quote(browser.errorOutput(), 1000)}`;
    throw new Error(`The browser did not start.${hints.join('')}${said}`, { cause });
  });
  const version = await checkVersion(connection.browser);
  await connection.browser.send('Target.setDiscoverTargets', { discover: false });
  await staging.close();
  return Tab.attach(connection, targetId, createShared(scope, version, options.headed ? 'headed' : 'headless'));
}

async function load(tab: Tab, url: string, signal: AbortSignal | undefined): Promise<void> {
  function failure(reason: string): string {
    const asked = tab.loads.lastAddress ?? url;
    const via = webOrigin(asked) && !tab.scope.covers(asked) ? `, which redirects to ${webOrigin(asked)}` : '';
    return `Could not load ${quote(publicPart(url))}${via}: ${reason}. Check the address and its server.`;
  }
  const blank = tab.main.documents;
  tab.address.base = url;
  // The reply does not come while the server waits for a password.
  const challenged = tab.until(() => tab.dialog?.type === 'authentication').then(() => ({ errorText: undefined }));
  const navigation = Promise.race([tab.session.send('Page.navigate', { url }), challenged]);
  if (!(await finishesWithin(unlessAborted(navigation, signal), LOAD_MS)))
    throw new Error(failure(`no answer in ${LOAD_MS / 1000} s`));
  const { errorText } = await navigation;
  if (errorText) throw new Error(failure(errorText));
  const loaded = tab.until(() => Boolean(tab.loss || tab.dialog) || (tab.main.documents > blank && !tab.main.loading));
  // A timeout is not an error: a page that is still waiting for one slow image is usable.
  await finishesWithin(unlessAborted(loaded, signal), LOAD_MS);
  if (tab.loss) throw new Error(failure(`the tab ${tab.loss}`));
}

/** Waits out a page that only says that it has moved, and will send the tab out of the scope after a pause. */
async function followRefresh(tab: Tab, signal: AbortSignal): Promise<void> {
  if (!tab.inScope || tab.dialog) return;
  const { documents } = tab.main;
  const probing = tab.probe().catch(() => undefined);
  const refresh = (await finishesWithin(unlessAborted(probing, signal), RETURN_MS)) && (await probing)?.refresh;
  if (!refresh || refresh.ms > MAX_REFRESH_MS || !webOrigin(refresh.url) || tab.scope.covers(refresh.url)) return;
  await waitUntil(tab, signal, refresh.ms + RETURN_MS, () => tab.main.documents !== documents);
}

/** The origin outside the scope on which the tab stays, if it does. */
async function originOutside(tab: Tab, signal = new AbortController().signal): Promise<string | undefined> {
  await followRefresh(tab, signal);
  const until = performance.now() + LOAD_MS;
  for (let seen = -1; seen !== tab.main.documents && performance.now() < until; ) {
    seen = tab.main.documents;
    await waitUntil(tab, signal, RETURN_MS, () => tab.inScope || tab.main.documents !== seen);
    await waitUntil(tab, signal, RETURN_LOAD_MS, () => !tab.main.leaving);
  }
  return tab.address.outsideOrigin;
}

/**
 * Starts a browser on a page, and resolves once the page has loaded and settled. The browser exits on `close`, or when this process
 * does.
 */
export async function launchChromium(options: LaunchOptions): Promise<ChromiumDriver> {
  const { headed = false, profileDir, allowOrigins = [], onRedirect, signal } = options;
  const url = withScheme(options.url);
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
    const outside = onRedirect && (await originOutside(tab, signal));
    if (outside) onRedirect(outside);
    const driver = createDriver(windows, () => browser.stop().finally(() => staging.clear()));
    declareProfile(() => browser.profile, driver.describe);
    return driver;
  } catch (error) {
    await browser.stop();
    throw error;
  }
}
