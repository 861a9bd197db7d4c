import type { Session } from '@computer-exec/browser';
import { redirectOf } from '../tab/interception.ts';

interface Rules {
  /** For a new tab that is being attached to. */
  whenWatched(frameId: string): Promise<unknown> | undefined;
  /** Of a tab that has shown nothing yet. */
  openerOf(frameId: string): { declines(url: string): boolean } | undefined;
}

/**
 * Holds back each tab's request for a document until `whenWatched` resolves, so that a popup cannot open a dialog
 * before we listen. That request has begun too soon for the tab's own interception, so its redirects are judged here. It
 * applies to the whole browser, and so is only for one that we launched.
 */
export function holdDocuments(browser: Session, { whenWatched, openerOf }: Rules): void {
  browser.on('Fetch.requestPaused', async (event) => {
    const { requestId, frameId, responseStatusCode, responseErrorReason } = event;
    await whenWatched(frameId);
    const opener = openerOf(frameId);
    const interceptResponse = opener && !responseStatusCode && !responseErrorReason;
    const sending = opener?.declines(redirectOf(event) ?? '')
      ? browser.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' })
      : browser.send('Fetch.continueRequest', { requestId, ...(interceptResponse && { interceptResponse }) });
    sending.catch(() => {});
  });
  browser.send('Fetch.enable', { patterns: [{ resourceType: 'Document' }] }).catch(() => {});
}
