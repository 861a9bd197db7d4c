import type { Session } from '@computer-exec/browser';
import type { Protocol } from 'devtools-protocol';
import { dispositionOf } from './names.ts';

type Response = Protocol.Network.Response;

export const hasNoContent = (status: number): boolean => status === 204 || status === 205;

/** An answer with no content is dropped too, and so is a page that another navigation cuts off. */
function mayBeFile({ status, mimeType, headers }: Response): boolean {
  if (status >= 300) return false;
  return dispositionOf(Object.entries(headers)).isAttachment || (mimeType !== 'text/html' && !hasNoContent(status));
}

/** Calls back for each navigation that becomes a download: it is answered with content, and dropped without showing it. */
export function onNavigationToFile(session: Session, listener: (frameId: string, response: Response) => void): void {
  /** By request. */
  const answered = new Map<string, { frameId: string; response: Response }>();
  session.on('Network.responseReceived', ({ requestId, type, frameId, response }) => {
    if (type === 'Document' && frameId && mayBeFile(response)) answered.set(requestId, { frameId, response });
  });
  session.on('Page.frameNavigated', ({ frame }) => answered.delete(frame.loaderId));
  session.on('Network.loadingFinished', ({ requestId }) => answered.delete(requestId));
  session.on('Network.loadingFailed', ({ requestId, canceled }) => {
    const answer = answered.get(requestId);
    answered.delete(requestId);
    if (answer && canceled) listener(answer.frameId, answer.response);
  });
}
