import type { listAtspiWindows } from '@computer-exec/driver-atspi';
import type { ChromiumTab } from '@computer-exec/driver-chromium';
import { ComputerUseError } from '@computer-exec/program-api';
import { messageOf, publicPart } from '@computer-exec/utils';
import { loadNativeDriver } from './native-driver.ts';
import { isOwnPage } from './own-page.ts';
import { browserAt, keepBrowser } from './running-browser.ts';

export type NativeListing = Awaited<ReturnType<typeof listAtspiWindows>> & { nativeUnavailable?: string };

export async function listNative(): Promise<NativeListing> {
  try {
    const { windows, unresponsive } = await (await loadNativeDriver()).listAtspiWindows({});
    return { windows: windows.filter(({ title }) => !isOwnPage(title)), unresponsive };
  } catch (error) {
    const lead = Object(error).name === 'DesktopUnavailable' ? '' : 'Native windows could not be listed: ';
    return { windows: [], unresponsive: [], nativeUnavailable: lead + messageOf(error) };
  }
}

/** The connection stays open for a grant that follows, until `closeKeptBrowser`. */
export async function listTabs(
  endpoint: string,
  { headers, signal }: { headers?: Record<string, string>; signal?: AbortSignal },
): Promise<ChromiumTab[]> {
  try {
    const browser = await browserAt(endpoint, headers, signal);
    const tabs = await browser.tabs(signal).finally(() => keepBrowser(endpoint, browser));
    return tabs.filter(({ title }) => !isOwnPage(title)).map((tab) => ({ ...tab, url: publicPart(tab.url) }));
  } catch (cause) {
    throw new ComputerUseError('target_lost', messageOf(cause), { cause });
  }
}
