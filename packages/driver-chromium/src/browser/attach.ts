import type { Connection } from '@computer-exec/browser';
import { Echoes } from '@computer-exec/program-api';
import { matchTitle, publicPart, quote, WindowNotChosen } from '@computer-exec/utils';
import { withDeadline } from '../common/waiting.ts';
import { type ChromiumDriver, createDriver } from '../driver.ts';
import { titleOf } from '../observe/addresses.ts';
import { Scope } from '../tab/scope.ts';
import { createShared } from '../tab/shared.ts';
import { Tab } from '../tab/tab.ts';
import { Windows } from '../windows/windows.ts';
import { type ConnectOptions, connect } from './connect.ts';
import { checkVersion } from './version.ts';

export interface TabOptions {
  /** The tab's exact title or, if none matches exactly, a part of it. Not needed when one tab shows a web page. */
  windowTitle?: string;
  /** The tab's `id`, from a listing. */
  tabId?: string;
  /** Origins that are in scope besides the one that the tab is on. */
  allowOrigins?: readonly string[];
  /** Abandons the attempt. It has no effect on the driver afterwards. */
  signal?: AbortSignal;
}

export interface AttachOptions extends ConnectOptions, TabOptions {}

export interface ChromiumTab {
  id: string;
  title: string;
  url: string;
}

/** One connection to a running browser, for listing its tabs and then attaching to one. */
export interface ChromiumBrowser {
  tabs(signal?: AbortSignal): Promise<ChromiumTab[]>;
  /** Can be called once. The driver takes the connection over, and a failure closes it. */
  attach(options?: TabOptions): Promise<ChromiumDriver>;
  /** Closes the connection, unless a driver has it. */
  close(): void;
}

const REPLY_TIMEOUT_MS = 15_000;
/** The browser lists these as pages. Its print dialog even has the title of the tab that it covers. */
const NOT_A_TAB = /^(devtools:|chrome:\/\/print\/)/;

async function tabsOf(connection: Connection, endpoint: string, signal?: AbortSignal): Promise<ChromiumTab[]> {
  const only = /\/devtools\/page\/([^/?#]+)([?#]|$)/.exec(endpoint)?.[1];
  const listing = connection.browser.send('Target.getTargets', {});
  const { targetInfos } = await withDeadline(listing, REPLY_TIMEOUT_MS, 'The browser did not list its tabs.', signal);
  return targetInfos
    .filter(({ type, subtype, url }) => type === 'page' && !subtype && !NOT_A_TAB.test(url))
    .filter(({ targetId }) => only === undefined || targetId === only)
    .map((target) => ({ id: target.targetId, title: titleOf(target, new Echoes()), url: target.url }));
}

function chooseTab(tabs: ChromiumTab[], { windowTitle, tabId }: TabOptions): ChromiumTab {
  if (tabId !== undefined) {
    const tab = tabs.find(({ id }) => id === tabId);
    if (tab) return tab;
    throw new Error('That tab has been closed. List the tabs again.');
  }
  // The browser's own pages, such as the one on which debugging was turned on, cannot be granted.
  const pages = tabs.filter(({ url }) => /^(https?|file):/.test(url));
  const matches = windowTitle === undefined ? pages : matchTitle(tabs, windowTitle, ({ title }) => title);
  if (matches[0] && matches.length === 1) return matches[0];
  if (pages.length === 0) throw new Error('The browser has no tab on a web page. Open the page first.');
  const problem =
    windowTitle === undefined
      ? `The browser has ${pages.length} tabs.`
      : `${matches.length} tabs match the title ${quote(windowTitle)}.`;
  const lines = tabs.map(({ title, url }) => `\n  ${quote(title)} at ${quote(publicPart(url))}`);
  throw new WindowNotChosen(`${problem} Name exactly one by its title:${lines.join('')}`);
}

/** Connects to a running browser. One that asks the person for approval asks once for all that follows. */
export async function connectChromium(options: ConnectOptions): Promise<ChromiumBrowser> {
  const connection = await connect(options);
  const closeAndThrow = (error: unknown) => {
    connection.close();
    throw error;
  };
  const checking = checkVersion(connection.browser);
  const version = await withDeadline(checking, REPLY_TIMEOUT_MS, 'The browser does not answer.', options.signal).catch(
    closeAndThrow,
  );
  const tabs = (signal?: AbortSignal) => tabsOf(connection, options.endpoint, signal);
  let isTaken = false;

  async function attach(choice: TabOptions): Promise<ChromiumDriver> {
    const { allowOrigins = [], signal } = choice;
    const { id, url } = chooseTab(await tabs(signal), choice);
    const timeoutMessage = 'The tab does not answer. Close any dialog that it shows, or reload it.';
    const attaching = Tab.attach(connection, id, createShared(new Scope(url, allowOrigins), version, 'attached'));
    const tab = await withDeadline(attaching, REPLY_TIMEOUT_MS, timeoutMessage, signal);
    return createDriver(new Windows(connection, tab), () => connection.close());
  }

  return {
    tabs,
    async attach(choice = {}) {
      if (isTaken) throw new Error('A connection serves one tab. Connect again for another.');
      isTaken = true;
      return attach(choice).catch(closeAndThrow);
    },
    close() {
      if (!isTaken) connection.close();
    },
  };
}

/** The tabs of a running browser. Attaches to none of them. */
export async function listChromiumTabs(endpoint: string, signal?: AbortSignal): Promise<ChromiumTab[]> {
  const browser = await connectChromium({ endpoint, signal });
  return browser.tabs(signal).finally(browser.close);
}

/** Attaches to exactly one tab of a running browser. Closing the driver leaves the tab and the browser as they are. */
export async function attachChromium(options: AttachOptions): Promise<ChromiumDriver> {
  return (await connectChromium(options)).attach(options);
}
