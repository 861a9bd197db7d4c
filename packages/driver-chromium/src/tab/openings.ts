import type { Session } from '../protocol/connection.ts';

/** A page asks for another tab. `frameId` is known for a link, whose tab does not name its opener. */
export interface Opening {
  url: string;
  frameId?: string;
  byGesture: boolean;
}

/** Reports the tabs that a session's granted pages ask for. */
export function followOpenings(
  session: Session,
  granted: { session(): boolean; frame(frameId: string): boolean },
  report: (opening: Opening) => void,
): void {
  session.on('Page.windowOpen', ({ url, userGesture }) => {
    if (granted.session()) report({ url, byGesture: userGesture });
  });
  session.on('Page.frameRequestedNavigation', ({ disposition, url, frameId }) => {
    const opens = disposition === 'newTab' || disposition === 'newWindow';
    if (opens && granted.frame(frameId)) report({ url, frameId, byGesture: true });
  });
}
