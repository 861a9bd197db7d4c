import type { listAtspiWindows } from '@computer-exec/driver-atspi';
import { type ChromiumTab, listChromiumTabs } from '@computer-exec/driver-chromium';
import { ComputerUseError } from '@computer-exec/program-api';
import { messageOf } from '@computer-exec/utils';
import { loadNativeDriver } from './native-driver.ts';
import { isOwnPage } from './own-page.ts';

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

/** Leaves out the parts that often hold a secret. A `data:` address is the page's whole content. */
export function publicPart(url: string): string {
  if (url.startsWith('data:')) return 'data:';
  return url.replace(/[?#].*/s, '').replace(/^([^/]*\/\/)[^/]*@/, '$1');
}

export async function listTabs(endpoint: string): Promise<ChromiumTab[]> {
  const tabs = await listChromiumTabs(endpoint).catch((cause: unknown) => {
    throw new ComputerUseError('target_lost', messageOf(cause), { cause });
  });
  return tabs.filter(({ title }) => !isOwnPage(title)).map((tab) => ({ ...tab, url: publicPart(tab.url) }));
}
