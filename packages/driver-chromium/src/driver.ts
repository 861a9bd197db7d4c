import { ifGone, ProtocolError } from '@computer-exec/browser';
import { supportOf } from '@computer-exec/driver-kit';
import {
  type ActionRequest,
  type ComputerUseDriver,
  ComputerUseError,
  type DriverContentRequest,
  type DriverSnapshot,
  declareActions,
  declareFind,
  declareGrantUse,
  declareRead,
  declareSettling,
  declareWaitingFor,
  handOver,
  hintsOf,
} from '@computer-exec/program-api';
import { finishesWithin, messageOf, unlessAborted } from '@computer-exec/utils';
import { HANDLERS } from './actions/index.ts';
import { LET_GO_MS } from './input/let-go.ts';
import { shownTitle, shownUrl } from './observe/addresses.ts';
import { readContent } from './observe/content.ts';
import { type ReadRequest, readPage } from './observe/read-page.ts';
import { takeScreenshot } from './observe/screenshot.ts';
import { perform } from './perform.ts';
import { Interruption, Operation, Unresponsive } from './tab/operation.ts';
import { webOrigin } from './tab/scope.ts';
import { describeWork } from './tab/settling.ts';
import { listWindows, refreshTitle, waitingDialogs } from './windows/listing.ts';
import type { Window } from './windows/window.ts';
import type { Windows } from './windows/windows.ts';

/** One tab of a Chromium browser, with the tabs and popups that its granted pages open. */
export interface ChromiumDriver extends ComputerUseDriver {
  /** Ends a browser that was launched, and lets go of one that was attached. Later calls give `target_lost`. */
  close(): Promise<void>;
}

const APPLICATION = { applicationName: 'Chromium', bundleId: 'org.chromium.Chromium' };
const READ_ATTEMPTS = 5;
const PAINTED =
  'A terminal or an editor here only draws its text, so that is not listed. Try readText, or a screenshot.';

export function createDriver(windows: Windows, release: () => Promise<void> | void): ChromiumDriver {
  const { first } = windows;
  let closing: Promise<void> | undefined;

  /** Tries again if the page navigates during the read. What it returns was read in scope from first to last. */
  async function read<T>(
    signal: AbortSignal,
    maxWaitMs: number | undefined,
    reader: (window: Window, operation: Operation) => Promise<T>,
  ): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      signal.throwIfAborted();
      const window = await windows.settled(signal, maxWaitMs);
      const { tab } = window;
      tab.assertInScope();
      try {
        const result = await unlessAborted(
          Operation.run(tab, signal, (operation) => reader(window, operation)),
          signal,
        );
        tab.assertInScope();
        return result;
      } catch (cause) {
        signal.throwIfAborted();
        if (window !== windows.current) continue;
        tab.assertInScope();
        if (cause instanceof Unresponsive) {
          throw new ComputerUseError(
            'observation_failed',
            `${cause.message} Wait, or ask the person to reload it, or to close a print dialog if one is open.`,
          );
        }
        if (!(cause instanceof Interruption || cause instanceof ProtocolError)) throw cause;
        if (attempt < READ_ATTEMPTS) continue;
        const message = `The page could not be read (${messageOf(cause)}). Try again.`;
        throw new ComputerUseError('observation_failed', message, { cause });
      }
    }
  }

  const snapshot = (signal: AbortSignal, request: ReadRequest) =>
    read(signal, request.maxWaitMs, async (window, operation): Promise<DriverSnapshot> => {
      const { tab, refs, dialogs, settling } = window;
      await tab.main.navigations.counted;
      const { generation } = tab.main.navigations;
      const dialog = dialogs.elements();
      const page = dialog ? undefined : await readPage(operation, refs, settling, request);
      if (page)
        window.title = shownTitle(page.title, tab.echoes) || (webOrigin(tab.address.url) ?? tab.scope.origins[0] ?? '');
      const listed = windows.all.length > 1 ? await listWindows(windows.all, window) : [];
      const work = page ? [...settling.unfinished(), ...page.work, ...windows.downloads.work.names] : [];
      const notices = [windows.downloads, tab.fileChoosers, tab].flatMap(({ notices }) => notices.list);
      if (!request.forAction && !request.passive) tab.notices.noteTold();
      notices.push(...waitingDialogs(windows.all, window));
      if (page?.painted) notices.push(PAINTED);
      if (work.length > 0)
        notices.push(`The page is still busy with ${describeWork(work)}. What it shows may be out of date.`);
      return {
        ...{ generation, ...APPLICATION, windowTitle: window.title, url: shownUrl(tab.address.url, tab.echoes) },
        elements: page ? handOver(page.elements) : (dialog ?? []),
        ...(listed.length > 1 && { windows: listed }),
        ...(page?.partial && request.whole && { partial: true }),
        ...(page?.partial && request.part === 'in-view' && { totalElements: page.total }),
        ...(work.length > 0 && { busy: true }),
        ...(notices.length > 0 && { notices }),
      };
    });

  const observe: ChromiumDriver['observe'] = (signal, options) => {
    const { ifTooLarge, ...hints } = hintsOf(options);
    return snapshot(signal, { ...hints, whole: true, part: ifTooLarge });
  };
  declareFind((query, signal) => snapshot(signal, { whole: false, part: query, forAction: true }), observe);
  declareWaitingFor(() => windows.current.settling.waitingFor(), observe);
  declareSettling({ wait: (signal) => windows.settled(signal), waitedMs: () => first.tab.shared.waiting.ms }, observe);
  declareRead(
    async (request: DriverContentRequest, signal) => readContent(await windows.settled(signal), request, signal),
    observe,
  );
  const act = (request: ActionRequest, signal: AbortSignal) =>
    windows.running.run(signal, (stop) => perform(windows, request, stop));

  async function close(): Promise<void> {
    // A person's own browser stays open, so it must not be left in the middle of a drag.
    const reason = new ComputerUseError('target_lost', 'The tab was disconnected. Ask for a grant on another one.');
    const stopping = !first.tab.shared.launched && windows.running.stop(reason);
    if (stopping) await finishesWithin(stopping, LET_GO_MS);
    if (!first.tab.shared.launched && !first.tab.dialog) await finishesWithin(windows.setAttended(true), LET_GO_MS);
    for (const { tab } of windows.all) tab.lose('was disconnected');
    await release();
  }

  return {
    async describe(signal) {
      const { tab } = first;
      signal.throwIfAborted();
      tab.assertPresent();
      await unlessAborted(refreshTitle(first), signal).catch((error) => {
        if (!tab.loss) ifGone(error);
        tab.lose('was closed');
      });
      tab.assertPresent();
      const { outsideOrigin } = tab.address;
      const where = { origins: [...tab.scope.origins], ...(outsideOrigin && { outsideOrigin }) };
      return { id: `chromium:${tab.id}`, ...APPLICATION, windowTitle: first.title, ...where };
    },

    observe,

    screenshot: (signal) =>
      read(signal, 0, async ({ tab }, operation) => {
        if (!tab.dialog) return takeScreenshot(operation);
        const message =
          'The page cannot be drawn while its dialog is open. Observe without a screenshot, and answer it.';
        throw new ComputerUseError('observation_failed', message);
      }),

    act: declareGrantUse((grant) => windows.use(grant), declareActions(supportOf(HANDLERS), act)),

    close() {
      closing ??= close();
      return closing;
    },
  };
}
