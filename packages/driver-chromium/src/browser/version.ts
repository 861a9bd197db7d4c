import type { Session } from '@computer-exec/browser';
import { quote } from '@computer-exec/utils';

/** An older browser does not say which frame has opened a dialog, and would be misread with no error. */
const OLDEST_VERSION = 137;

/** The major version of the browser's Chromium. Throws if that is too old. */
export async function checkVersion(browser: Session): Promise<number> {
  const { product, userAgent } = await browser.send('Browser.getVersion');
  // Other makers number their products as they like, and a user agent can be set to anything.
  const [, major] = /(?:Chrome|Chromium|Edg)\/(\d+)/.exec(product) ?? /Chrome\/(\d+)/.exec(userAgent) ?? [];
  if (Number(major) >= OLDEST_VERSION) return Number(major);
  throw new Error(
    `The browser is ${quote(product)}, ${major ? 'which is too old' : 'which is not a Chromium'}. Use Chrome, Chromium or Edge ${OLDEST_VERSION} or later.`,
  );
}
