import type { Session } from './connection.ts';

const KEPT_SECONDS = 14 * 24 * 60 * 60;

/** Many sites keep a sign-in in a session cookie. This gives those an expiry date, so that the profile saves them. */
export async function keepSessionCookies(browser: Session): Promise<void> {
  const { cookies } = await browser.send('Storage.getCookies', {});
  const expires = Date.now() / 1000 + KEPT_SECONDS;
  const saving = cookies
    .filter(({ session, partitionKeyOpaque }) => session && !partitionKeyOpaque)
    .map(({ session: _session, size: _size, ...cookie }) =>
      browser.send('Storage.setCookies', { cookies: [{ ...cookie, expires }] }),
    );
  await Promise.allSettled(saving);
}
