import { matchTitle, quote, unlessAborted, WindowNotChosen } from '@computer-exec/utils';
import { type AtspiDriver, createDriver } from '../driver.ts';
import { type AtspiWindow, Desktop, type DesktopOptions, type FoundWindow } from './desktop.ts';

export interface AttachOptions extends DesktopOptions {
  /** The window's exact title or, if none matches exactly, a part of it. */
  windowTitle?: string;
  /** An id from `listAtspiWindows`. */
  id?: string;
}

export interface AtspiWindowList {
  windows: AtspiWindow[];
  /** The programs that did not answer, and whose windows are therefore missing. */
  unresponsive: string[];
}

const grantable = (found: FoundWindow[]) => found.filter(({ offLimits }) => !offLimits);

export const describeWindows = (found: FoundWindow[]): string =>
  found.map(({ window }) => `\n  ${quote(window.title)} of ${quote(window.applicationName)}`).join('');

/** The windows that can be granted. It reads their titles and nothing inside them. */
export async function listAtspiWindows(options: DesktopOptions = {}): Promise<AtspiWindowList> {
  const desktop = await Desktop.open(options);
  try {
    const { found, unresponsive } = await unlessAborted(desktop.find(), options.signal);
    return { windows: grantable(found).map(({ window }) => window), unresponsive };
  } finally {
    desktop.close();
  }
}

function choose(found: FoundWindow[], unresponsive: string[], { id, windowTitle }: AttachOptions): FoundWindow {
  const named = (among: FoundWindow[]) => {
    const same = among.filter(({ window }) => id === undefined || window.id === id);
    return windowTitle === undefined ? same : matchTitle(same, windowTitle, ({ window }) => window.title);
  };
  // Grantable windows go first: our own terminal's title often repeats the command line, and so would match too.
  const matches = named(grantable(found));
  const [only] = matches.length > 0 ? matches : named(found);
  if (only && matches.length <= 1) return only;

  const name = windowTitle === undefined ? `the id ${quote(id ?? '')}` : `the title ${quote(windowTitle)}`;
  if (only)
    throw new WindowNotChosen(`${matches.length} windows match ${name}. Name exactly one:${describeWindows(matches)}`);
  const silent = unresponsive.length > 0 ? ` Not answering: ${unresponsive.map((one) => quote(one)).join(', ')}.` : '';
  const open = describeWindows(grantable(found));
  const hint = open ? `These are open:${open}` : 'No open window offers accessibility; see `computer-exec doctor`.';
  throw new WindowNotChosen(`No window matches ${name}.${silent} ${hint}`);
}

/** Attaches to exactly one window of a running application. Closing the driver leaves the application running. */
export async function attachAtspi(options: AttachOptions): Promise<AtspiDriver> {
  if (!options.id && !options.windowTitle?.trim()) throw new Error('Name the window, by its title or its id.');
  const desktop = await Desktop.open(options);
  try {
    const asked = (pid: number) => options.id === undefined || options.id.startsWith(`atspi:${pid}:`);
    const { found, unresponsive } = await unlessAborted(desktop.find(asked), options.signal);
    return await createDriver(desktop, choose(found, unresponsive, options), { signal: options.signal });
  } catch (error) {
    desktop.close();
    throw error;
  }
}
