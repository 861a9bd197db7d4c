import { quote } from '@computer-exec/utils';
import type { Protocol } from 'devtools-protocol';
import { webOrigin } from '../tab/scope.ts';
import { isInUse } from '../tab/shared.ts';
import type { Popup } from '../tab/tab.ts';
import type { Window } from './window.ts';

/** How long a tab that a page has asked for may take to appear. With no gesture, the browser mostly blocks it. */
const APPEAR_MS = 3_000;
const UNASKED_APPEAR_MS = 500;

/** A page asks for another tab. `frameId` is known for a link, whose tab does not name its opener. */
interface Opening {
  url: string;
  frameId?: string;
  byGesture: boolean;
}

interface Expected extends Opening {
  opener: Window;
  timer: NodeJS.Timeout;
}

/** Decides which of the browser's new tabs a granted page has opened. */
export class Popups {
  readonly #expected = new Set<Expected>();
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Whether a tab has been asked for and has not appeared. */
  get areExpected(): boolean {
    return this.#expected.size > 0;
  }

  /** Expects each tab that the window's granted pages ask for, and calls `onAsked`. */
  follow(window: Window, onAsked: () => void): void {
    const { tab } = window;
    const note = (opening: Opening) => {
      onAsked();
      this.#expect(window, opening);
    };
    tab.eachSession((session, inScope) => {
      session.on('Page.windowOpen', ({ url, userGesture }) => inScope() && note({ url, byGesture: userGesture }));
      session.on('Page.frameRequestedNavigation', ({ disposition, url, frameId }) => {
        const opens = disposition === 'newTab' || disposition === 'newWindow';
        if (opens && tab.address.isGranted(frameId)) note({ url, frameId, byGesture: true });
      });
    });
  }

  #expect(opener: Window, opening: Opening): void {
    const { notices, shared } = opener.tab;
    const where = quote(webOrigin(opening.url) ?? 'blank');
    if (!isInUse(shared)) {
      notices.add(`The page opened another window (${where}), which is not granted.`);
      return;
    }
    const giveUp = () => {
      notices.add(`The page asked for another window (${where}), and none was opened.`);
      this.#drop(expected);
      this.#changed();
    };
    const timer = setTimeout(giveUp, opening.byGesture ? APPEAR_MS : UNASKED_APPEAR_MS).unref();
    const expected = { ...opening, opener, timer };
    this.#expected.add(expected);
  }

  /** Undefined unless the new tab is the grant's. */
  claim(target: Protocol.Target.TargetInfo, windows: readonly Window[]): (Popup & { opener: Window }) | undefined {
    const { type, subtype, url, openerId, openerFrameId, canAccessOpener } = target;
    if (type !== 'page' || subtype) return undefined;
    // A link that is opened with a modifier gives a tab with no opener, which is known by its address alone.
    const expected = [...this.#expected].find((one) =>
      openerId ? one.opener.tab.id === openerId : one.frameId !== undefined && one.url === url,
    );
    const named = windows.find(({ tab }) => tab.id === openerId && tab.address.isGranted(openerFrameId ?? ''));
    const opener = openerId ? named : expected?.opener;
    if (expected) this.#drop(expected);
    const hasAddress = /^(?!about:)./.test(expected?.url ?? url);
    return opener && isInUse(opener.tab.shared) ? { opener, inheritsOrigin: canAccessOpener, hasAddress } : undefined;
  }

  #drop(expected: Expected): void {
    clearTimeout(expected.timer);
    this.#expected.delete(expected);
  }
}
