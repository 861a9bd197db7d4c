// The browser reports downloads only to a client that has set what becomes of them. In an attached browser that would
// override the person's setting, or another client's, for all tabs. (Setting it for a browser context made for the
// purpose also brings the events, but making one crashes a Chrome whose guest window is in use.) So there a download is
// inferred from what leads to it.
import type { Session } from '@computer-exec/browser';
import type { Protocol } from 'devtools-protocol';
import { redirectOf } from '../tab/interception.ts';
import { callInFrame } from '../tab/isolated-world.ts';
import { isInUse } from '../tab/shared.ts';
import type { Tab } from '../tab/tab.ts';
import { suggestedName } from './names.ts';
import { hasNoContent, onNavigationToFile } from './navigations.ts';

export interface Start extends Pick<Protocol.Browser.DownloadWillBeginEvent, 'frameId' | 'url' | 'suggestedFilename'> {
  /** Why its request gave no file, if that is known. */
  failure?: string | undefined;
}

const failureOf = (status: number) => (status >= 300 || hasNoContent(status) ? `status ${status}` : undefined);

/** A link's request for a file is paused like that for a document, but is no part of the page's network traffic. */
function followRequests(session: Session, onStart: (start: Start) => void): void {
  const linkNames = new Map<string, Promise<string | undefined>>();
  session.on('Fetch.requestPaused', async (event) => {
    const { requestId, redirectedRequestId = '', frameId, request, responseHeaders = [] } = event;
    if (event.resourceType !== 'Document' || event.networkId) return;
    const { url } = request;
    if (!event.responseStatusCode && !event.responseErrorReason) {
      linkNames.set(requestId, linkNames.get(redirectedRequestId) ?? callInFrame(session, frameId, 'linkName', url));
      linkNames.delete(redirectedRequestId);
    } else if (redirectOf(event) === undefined) {
      const linkName = await linkNames.get(requestId);
      linkNames.delete(requestId);
      const headers = responseHeaders.map(({ name, value }) => [name, value] as const);
      const failure = event.responseStatusCode ? failureOf(event.responseStatusCode) : 'no answer';
      onStart({ frameId, url, suggestedFilename: suggestedName(url, headers, linkName), failure });
    }
  });
}

/** Only the page knows of a link's download that makes no request which we pause, such as one of a `blob:`. */
function followLinks(tab: Tab, session: Session, onStart: (start: Start) => void): void {
  async function listen(frameId: string, last: number | 'now'): Promise<void> {
    if (!tab.address.isGranted(frameId)) return;
    const links = (await callInFrame(session, frameId, 'linkDownloadsAfter', last)) ?? [];
    for (const { url, name } of links)
      if (!/^https?:/.test(url) || !isInUse(tab.shared))
        onStart({ frameId, url, suggestedFilename: suggestedName(url, [], name) });
    const latest = links.at(-1);
    if (latest) void listen(frameId, latest.number);
  }
  function listenToAll(last: 0 | 'now'): void {
    function visit({ frame, childFrames = [] }: Protocol.Page.FrameTree): void {
      void listen(frame.id, last);
      childFrames.forEach(visit);
    }
    session.send('Page.getFrameTree').then(
      ({ frameTree }) => visit(frameTree),
      () => {},
    );
  }
  // A page that comes back from the browser's cache brings its frames, and they have no event.
  session.on('Page.frameNavigated', ({ frame, type }) =>
    type === 'Navigation' ? void listen(frame.id, 0) : listenToAll(0),
  );
  // A document that is not new may remember the person's own downloads, from when an earlier driver left its script.
  listenToAll('now');
}

export function inferDownloads(tab: Tab, onStart: (start: Start) => void): void {
  function follow(session: Session): void {
    onNavigationToFile(session, (frameId, { url, headers, status }) =>
      onStart({
        frameId,
        url,
        suggestedFilename: suggestedName(url, Object.entries(headers)),
        failure: failureOf(status),
      }),
    );
    followRequests(session, onStart);
    followLinks(tab, session, onStart);
  }
  follow(tab.session);
  tab.prepared.add(follow);
}
