import { Connection } from '@computer-exec/browser';
import { Echoes } from '@computer-exec/program-api';
import { matchTitle, messageOf, quote } from '@computer-exec/utils';
import { withDeadline } from '../common/waiting.ts';
import { type ChromiumDriver, createDriver } from '../driver.ts';
import { titleOf } from '../observe/addresses.ts';
import { Scope } from '../tab/scope.ts';
import { createShared } from '../tab/shared.ts';
import { Tab } from '../tab/tab.ts';
import { Windows } from '../windows/windows.ts';
import { socketTransport } from './socket.ts';

export interface AttachOptions {
  /** A browser's debugging address: `http://host:port`, or the `ws://` address of the browser or of one tab. */
  endpoint: string;
  /** The tab's exact title or, if none matches exactly, a part of it. Not needed when there is one tab. */
  windowTitle?: string;
  /** Origins that are in scope besides the one that the tab is on. */
  allowOrigins?: readonly string[];
  /** Abandons the attempt. It has no effect on the driver afterwards. */
  signal?: AbortSignal;
}

export interface ChromiumTab {
  id: string;
  title: string;
  url: string;
}

const REPLY_TIMEOUT_MS = 15_000;

async function socketAddress(endpoint: URL, signal: AbortSignal | undefined): Promise<URL> {
  if (endpoint.protocol.startsWith('ws')) return endpoint;
  const limit = AbortSignal.any([AbortSignal.timeout(REPLY_TIMEOUT_MS), ...(signal ? [signal] : [])]);
  const response = await fetch(new URL('/json/version', endpoint), { signal: limit, redirect: 'error' });
  const { webSocketDebuggerUrl } = Object(await response.json().catch(() => undefined));
  if (!URL.canParse(webSocketDebuggerUrl)) throw new Error('what answers there is not a browser');
  // Only the path is taken: behind a forwarded port the browser does not know its own address.
  const address = new URL(endpoint.origin.replace('http', 'ws'));
  address.pathname = new URL(webSocketDebuggerUrl).pathname;
  return address;
}

async function connect(endpoint: string, signal: AbortSignal | undefined): Promise<Connection> {
  signal?.throwIfAborted();
  if (!/^(http|ws)s?:\/\//i.test(endpoint) || !URL.canParse(endpoint)) {
    throw new Error(`${quote(endpoint)} is not a debugging endpoint. Give one such as http://127.0.0.1:9222.`);
  }
  const address = new URL(endpoint);
  try {
    return new Connection(await socketTransport(await socketAddress(address, signal), signal));
  } catch (cause) {
    signal?.throwIfAborted();
    const reason = messageOf(Object(cause).cause ?? cause);
    const message = `Could not reach a browser at ${address.host} (${reason}). Start it with --remote-debugging-port.`;
    throw new Error(message, { cause });
  }
}

async function tabsOf(connection: Connection, endpoint: string, signal?: AbortSignal): Promise<ChromiumTab[]> {
  const only = /\/devtools\/page\/([^/]+)$/.exec(new URL(endpoint).pathname)?.[1];
  const listing = connection.browser.send('Target.getTargets', {});
  const { targetInfos } = await withDeadline(listing, REPLY_TIMEOUT_MS, 'The browser did not list its tabs.', signal);
  return targetInfos
    .filter(({ type, subtype, url }) => type === 'page' && !subtype && !url.startsWith('devtools:'))
    .filter(({ targetId }) => only === undefined || targetId === only)
    .map((target) => ({ id: target.targetId, title: titleOf(target, new Echoes()), url: target.url }));
}

function chooseTab(tabs: ChromiumTab[], windowTitle: string | undefined): ChromiumTab {
  const matches = windowTitle === undefined ? tabs : matchTitle(tabs, windowTitle, ({ title }) => title);
  if (matches[0] && matches.length === 1) return matches[0];
  if (tabs.length === 0) throw new Error('The browser has no tabs. Open the page first.');
  const problem =
    windowTitle === undefined
      ? `The browser has ${tabs.length} tabs.`
      : `${matches.length} tabs match the title ${quote(windowTitle)}.`;
  // A query or fragment often holds a token.
  const lines = tabs.map(({ title, url }) => `\n  ${quote(title)} at ${quote(url.replace(/[?#].*/s, ''))}`);
  throw new Error(`${problem} Name exactly one by its title:${lines.join('')}`);
}

/** The tabs of a running browser. Attaches to none of them. */
export async function listChromiumTabs(endpoint: string, signal?: AbortSignal): Promise<ChromiumTab[]> {
  const connection = await connect(endpoint, signal);
  try {
    return await tabsOf(connection, endpoint, signal);
  } finally {
    connection.close();
  }
}

/** Attaches to exactly one tab of a running browser. Closing the driver leaves the tab and the browser as they are. */
export async function attachChromium(options: AttachOptions): Promise<ChromiumDriver> {
  const { endpoint, windowTitle, allowOrigins = [], signal } = options;
  const connection = await connect(endpoint, signal);
  try {
    const { id, title, url } = chooseTab(await tabsOf(connection, endpoint, signal), windowTitle);
    const timeoutMessage = `The tab ${quote(title)} does not answer. Close any dialog that it shows, or reload it.`;
    const attaching = Tab.attach(connection, id, createShared(new Scope(url, allowOrigins), false));
    const tab = await withDeadline(attaching, REPLY_TIMEOUT_MS, timeoutMessage, signal);
    return createDriver(new Windows(connection, tab), () => connection.close());
  } catch (error) {
    connection.close();
    throw error;
  }
}
