import type { ChromiumTab } from '@computer-exec/driver-chromium';
import { oneLine, quote } from '@computer-exec/utils';
import { assertHeadersHaveEndpoint, type CdpOptions } from '../cdp-options.ts';
import { EXIT } from '../output.ts';
import { closeKeptBrowser } from '../running-browser.ts';
import { listNative, listTabs, type NativeListing } from '../window-list.ts';

function nativeLines({ windows, unresponsive, nativeUnavailable }: NativeListing): string[] {
  if (nativeUnavailable) return [oneLine(nativeUnavailable)];
  return [
    windows.length > 0
      ? 'Native windows. To use one, give run or observe --window TITLE:'
      : 'No native windows. If one is open, "computer-exec doctor" says what may hide it.',
    ...windows.map(({ id, title, applicationName, pid }) => {
      const shared = windows.some((other) => other.id !== id && other.title === title);
      return `  ${quote(title)} of ${quote(applicationName)}, process ${pid}${shared ? `, as --window ${quote(id)}` : ''}`;
    }),
    ...unresponsive.map((name) => `${quote(name)} did not answer, so its windows are not listed.`),
  ];
}

function tabLines(tabs: ChromiumTab[] | undefined): string[] {
  if (!tabs) return ['To list the tabs of a running Chromium, add --cdp chrome or --cdp ENDPOINT.'];
  if (tabs.length === 0) return ['The browser has no tabs.'];
  return [
    'Tabs. To use one, give run or observe the same --cdp, and --window TITLE:',
    ...tabs.map(({ title, url }) => `  ${quote(title)} at ${quote(url)}`),
  ];
}

export async function windows(options: CdpOptions & { json?: boolean }): Promise<void> {
  const { cdp, cdpHeader: headers, json } = options;
  assertHeadersHaveEndpoint(options);
  const listing = cdp ? listTabs(cdp, { headers }).finally(closeKeptBrowser) : undefined;
  const [native, tabs] = await Promise.all([listNative(), listing]);
  if (json) console.log(oneLine(JSON.stringify({ ...native, tabs })));
  else console.log([...nativeLines(native), '', ...tabLines(tabs)].join('\n'));
  if (native.nativeUnavailable && !tabs) process.exitCode = EXIT.failed;
}
