import type { ComputerUseConfirmer, ConfirmationRequest } from '@computer-exec/program-api';
import { messageOf, onAbort, unlessAborted } from '@computer-exec/utils';
import { CONFIRMATION_TITLE } from '../marks.ts';
import { durationFact, factsOf } from './facts.ts';
import { type StoppableSession, StopWindow } from './stop-window.ts';
import { type BrowserWindowOptions, browserFor, OwnWindow } from './window.ts';

export interface BrowserConfirmerOptions extends BrowserWindowOptions {
  /** How long the question stays open; 120 s by default. */
  timeoutMs?: number;
}

export interface BrowserConfirmer extends ComputerUseConfirmer {
  /**
   * While the session has a grant, shows the time left and a Stop button, whoever confirmed it. Closing that window stops
   * the grant too. If it cannot be shown, `onError` is told and the grant goes on. Returns the function that ends this.
   */
  offerStop(session: StoppableSession, onError?: (error: Error) => void): () => Promise<void>;
}

/** Undefined if there is a browser and a display for it. Shows nothing. */
export function whyNoBrowserWindow(options: BrowserWindowOptions = {}): Promise<string | undefined> {
  return browserFor(options).then(() => undefined, messageOf);
}

/** Asks in a small browser window. Only its Allow button is consent. Rejects, with the reason, if it cannot be shown. */
export function createBrowserConfirmer({
  timeoutMs = 120_000,
  ...options
}: BrowserConfirmerOptions = {}): BrowserConfirmer {
  const stopWindows = new Set<StopWindow>();

  async function confirm(request: ConfirmationRequest, signal: AbortSignal): Promise<boolean> {
    if (signal.aborted) return false;
    const lapsed = new AbortController();
    const timer = setTimeout(() => lapsed.abort(), timeoutMs);
    const stopListening = onAbort(signal, () => lapsed.abort());
    let window: OwnWindow | undefined;
    try {
      const opened = await OwnWindow.open(options, lapsed.signal);
      window = opened;
      const facts = [durationFact(request.durationMs), ...factsOf(request)];
      const answer = opened.show({ kind: 'question', title: CONFIRMATION_TITLE, facts });
      if ((await unlessAborted(answer, lapsed.signal)) !== 'allow') return false;
      if ([...stopWindows].some((stopWindow) => stopWindow.inherit(opened))) window = undefined;
      return true;
    } catch (cause) {
      if (lapsed.signal.aborted) return false;
      throw new Error(`The confirmation window could not be shown. ${messageOf(cause)}`, { cause });
    } finally {
      clearTimeout(timer);
      stopListening();
      await window?.close();
    }
  }

  const offerStop: BrowserConfirmer['offerStop'] = (session, onError = () => {}) => {
    const stopWindow = new StopWindow(session, options, onError);
    stopWindows.add(stopWindow);
    return () => {
      stopWindows.delete(stopWindow);
      return stopWindow.close();
    };
  };
  return Object.assign(confirm, { offerStop });
}
