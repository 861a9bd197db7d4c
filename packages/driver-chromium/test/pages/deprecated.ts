// Never run. It has one deprecated use of each kind, for deprecated.test.ts to find.
import type { Session } from '@computer-exec/browser';

export async function outdated(session: Session) {
  session.on('Network.requestWillBeSent', ({ request }) => request.postData);
  await session.send('Page.clearGeolocationOverride');
  await session.send('Runtime.addBinding', { name: 'a', executionContextId: 1 });
  const { visualViewport } = await session.send('Page.getLayoutMetrics');
  return visualViewport;
}
