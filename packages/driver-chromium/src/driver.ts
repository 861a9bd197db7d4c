import { supportOf } from '@computer-exec/driver-kit';
import {
  type ActionRequest,
  type ComputerUseDriver,
  ComputerUseError,
  type DriverContentRequest,
  type DriverGrant,
  type DriverSnapshot,
  declareActions,
  declareFind,
  declareGrantUse,
  declareRead,
  declareWaitingFor,
  hintsOf,
} from '@computer-exec/program-api';
import { messageOf, onAbort, unlessAborted } from '@computer-exec/utils';
import { HANDLERS } from './actions/index.ts';
import { Dialogs } from './dialogs.ts';
import { readContent } from './observe/content.ts';
import { type ReadRequest, readPage } from './observe/read-page.ts';
import { Refs } from './observe/refs.ts';
import { takeScreenshot } from './observe/screenshot.ts';
import { perform } from './perform.ts';
import { ifGone, ProtocolError } from './protocol/connection.ts';
import { FileChoosers } from './tab/file-choosers.ts';
import { forgetSecrets } from './tab/isolated-world.ts';
import { Interruption, Operation, Unresponsive } from './tab/operation.ts';
import { describeWork, Settling } from './tab/settling.ts';
import { type Tab, titleOf } from './tab/tab.ts';

/** One tab of a Chromium browser. */
export interface ChromiumDriver extends ComputerUseDriver {
  /** Ends a browser that was launched, and lets go of one that was attached. Later calls give `target_lost`. */
  close(): Promise<void>;
}

const APPLICATION = { applicationName: 'Chromium', bundleId: 'org.chromium.Chromium' };
const READ_ATTEMPTS = 5;
const PAINTED =
  'A terminal or an editor here only draws its text, so that is not listed. Try readText, or a screenshot.';

export function createDriver(
  tab: Tab,
  release: () => Promise<void> | void,
  settling = new Settling(tab),
): ChromiumDriver {
  const refs = new Refs(tab);
  const fileChoosers = new FileChoosers();
  const dialogs = new Dialogs(tab, refs);
  /** The last title seen in scope, which stands in while the tab is elsewhere. */
  let windowTitle = tab.scope.origins[0] ?? '';
  let closing: Promise<void> | undefined;

  /** Tries again if the page navigates during the read. What it returns was read in scope from first to last. */
  async function read<T>(
    signal: AbortSignal,
    maxWaitMs: number | undefined,
    reader: (operation: Operation) => Promise<T>,
  ): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      signal.throwIfAborted();
      await settling.wait(signal, maxWaitMs);
      tab.assertInScope();
      try {
        const result = await unlessAborted(Operation.run(tab, signal, reader), signal);
        tab.assertInScope();
        return result;
      } catch (cause) {
        signal.throwIfAborted();
        tab.assertInScope();
        if (cause instanceof Unresponsive) {
          throw new ComputerUseError('observation_failed', `${cause.message} Wait, or ask the person to reload it.`);
        }
        if (!(cause instanceof Interruption || cause instanceof ProtocolError)) throw cause;
        if (attempt < READ_ATTEMPTS) continue;
        const message = `The page could not be read (${messageOf(cause)}). Try again.`;
        throw new ComputerUseError('observation_failed', message, { cause });
      }
    }
  }

  const snapshot = (signal: AbortSignal, request: ReadRequest) =>
    read(signal, request.maxWaitMs, async (operation): Promise<DriverSnapshot> => {
      await tab.navigations.counted;
      const { generation } = tab;
      const dialog = dialogs.elements();
      const page = dialog ? undefined : await readPage(operation, refs, settling, request);
      if (page) windowTitle = page.title || (tab.scope.origins[0] ?? '');
      const work = page ? [...settling.unfinished(), ...page.work] : [];
      const notices = tab.notices.list();
      if (page?.painted) notices.push(PAINTED);
      if (work.length > 0)
        notices.push(`The page is still busy with ${describeWork(work)}. What it shows may be out of date.`);
      return {
        ...{ generation, ...APPLICATION, windowTitle, elements: page?.elements ?? dialog ?? [] },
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
  declareWaitingFor(() => settling.waitingFor(), observe);
  const window = { tab, refs, dialogs, settling, fileChoosers };
  declareRead((request: DriverContentRequest, signal) => readContent(window, request, signal), observe);

  function startGrant({ hidden, signal }: DriverGrant): void {
    tab.hidden = hidden;
    onAbort(signal, () => {
      tab.hidden = [];
      forgetSecrets(tab);
    });
  }

  return {
    async describe(signal) {
      signal.throwIfAborted();
      tab.assertPresent();
      // The browser answers this one itself, even while the page is blocked or frozen.
      const asking = tab.browser.send('Target.getTargetInfo', { targetId: tab.id });
      const info = await unlessAborted(asking, signal).catch((error) => (tab.loss ? undefined : ifGone(error)));
      if (!info) tab.lose('was closed');
      tab.assertPresent();
      if (info && tab.inScope && tab.scope.covers(info.targetInfo.url)) windowTitle = titleOf(info.targetInfo);
      return { id: `chromium:${tab.id}`, ...APPLICATION, windowTitle, origins: [...tab.scope.origins] };
    },

    observe,

    screenshot: (signal) =>
      read(signal, 0, async (operation) => {
        if (!tab.dialog) return takeScreenshot(operation);
        const message =
          'The page cannot be drawn while its dialog is open. Observe without a screenshot, and answer it.';
        throw new ComputerUseError('observation_failed', message);
      }),

    act: declareGrantUse(
      startGrant,
      declareActions(supportOf(HANDLERS), (request: ActionRequest, signal: AbortSignal) =>
        perform(window, request, signal),
      ),
    ),

    close() {
      tab.lose('was disconnected');
      closing ??= Promise.resolve(release());
      return closing;
    },
  };
}
