import type { Session } from '@computer-exec/browser';

/**
 * Holds back each tab's request for a document until `whenWatched` resolves, so that a popup cannot open a dialog
 * before we listen. It applies to the whole browser, and so is only for one that we launched.
 */
export function holdDocuments(browser: Session, whenWatched: (frameId: string) => Promise<unknown> | undefined): void {
  browser.on('Fetch.requestPaused', async ({ requestId, frameId }) => {
    await whenWatched(frameId);
    browser.send('Fetch.continueRequest', { requestId }).catch(() => {});
  });
  browser.send('Fetch.enable', { patterns: [{ resourceType: 'Document' }] }).catch(() => {});
}
