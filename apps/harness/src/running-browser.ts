import { type ChromiumBrowser, connectChromium } from '@computer-exec/driver-chromium';

/** How long a person may take to choose from a listing. */
const KEPT_MS = 5 * 60_000;

let kept: { endpoint: string; browser: ChromiumBrowser; timer: NodeJS.Timeout } | undefined;

function takeKept(): ChromiumBrowser | undefined {
  const { browser, timer } = kept ?? {};
  clearTimeout(timer);
  kept = undefined;
  return browser;
}

export const closeKeptBrowser = (): void => takeKept()?.close();

/**
 * Keeps a listing's connection for the next listing or grant. For a new one, a person's browser would ask them again,
 * and a hosted service may start another browser.
 */
export function keepBrowser(endpoint: string, browser: ChromiumBrowser): void {
  closeKeptBrowser();
  kept = { endpoint, browser, timer: setTimeout(closeKeptBrowser, KEPT_MS).unref() };
}

export async function browserAt(
  endpoint: string,
  headers: Record<string, string> | undefined,
  signal: AbortSignal | undefined,
): Promise<ChromiumBrowser> {
  const earlier = kept?.endpoint === endpoint && !headers ? takeKept() : undefined;
  if (earlier && (await earlier.tabs(signal).catch(earlier.close))) return earlier;
  return connectChromium({ endpoint, headers, signal, onWaiting: (message) => console.error(message) });
}
