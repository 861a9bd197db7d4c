import { supportOf } from '@computer-exec/driver-kit';
import {
  type ActionRequest,
  type ComputerUseDriver,
  ComputerUseError,
  type DriverContentRequest,
  declareActions,
  declareGrantUse,
  declareRead,
  declareSettling,
  hintsOf,
  isComputerUseError,
} from '@computer-exec/program-api';
import { messageOf, quote, unlessAborted } from '@computer-exec/utils';
import { HANDLERS } from './actions/index.ts';
import { Unanswered } from './bus/connection.ts';
import { Role } from './bus/constants.ts';
import { readContent } from './content/read.ts';
import { GrantUse } from './grant.ts';
import { settle } from './input/settle.ts';
import { extentFor } from './observe/extent.ts';
import { capture } from './observe/screenshot.ts';
import { type View, WindowReader } from './observe/window-reader.ts';
import { perform } from './perform.ts';
import { type Desktop, type FoundWindow, programName } from './windows/desktop.ts';
import { mayBeInAnyTerminal } from './windows/off-limits.ts';
import type { Scope } from './windows/scope.ts';

export interface AtspiDriver extends ComputerUseDriver {
  /** Lets go of the window, and ends the application if this driver launched it. */
  close(): Promise<void>;
}

/** A native window never navigates. */
const GENERATION = '1';

/** From then on, the driver owns the desktop's connections. */
export async function createDriver(
  desktop: Desktop,
  { window, application, topLevels, path, offLimits }: FoundWindow,
  { signal: starting = new AbortController().signal, end }: { signal?: AbortSignal; end?: () => Promise<void> },
): Promise<AtspiDriver> {
  const refuse = (why: string) =>
    new ComputerUseError('outside_grant', `The window ${quote(window.title)} cannot be granted: ${why}.`);
  if (offLimits) throw refuse(offLimits);
  const reader = new WindowReader(application, topLevels, path, desktop.display);
  const bundleId = await programName(window.pid);
  const about = ({ main }: Scope) => ({
    applicationName: application.name || bundleId,
    bundleId,
    windowTitle: main.title || (main.x?.title ?? ''),
  });

  const observing = <T>(work: Promise<T>, signal: AbortSignal): Promise<T> =>
    unlessAborted(work, signal).catch((cause: unknown) => {
      if (signal.aborted || isComputerUseError(cause)) throw cause;
      const frozen = `The application ${quote(application.name)} does not answer. It is busy or frozen: wait, and observe again.`;
      throw new ComputerUseError('observation_failed', cause instanceof Unanswered ? frozen : messageOf(cause), {
        cause,
      });
    });
  const start = async () => {
    await Promise.all([application.connectDirectly(desktop.answerMs), topLevels.watchMenus()]);
    const view = end ? await firstFrame(reader, desktop, starting) : undefined;
    if (!mayBeInAnyTerminal(desktop.env) || end) return view;
    const { entries } = await reader.read(starting);
    if (![...entries.values()].some(({ item }) => item.node.role === Role.terminal)) return view;
    throw refuse('under tmux or screen, any terminal may be the one where grants are confirmed');
  };
  try {
    await observing(start(), starting);
  } catch (error) {
    application.close();
    throw error;
  }

  const observe: AtspiDriver['observe'] = async (signal, options) => {
    const extent = extentFor(hintsOf(options));
    const { scope, entries, notices, sheet, busy } = await observing(reader.read(signal, extent), signal);
    if (busy) notices.push('The page is still loading. What it shows may be out of date.');
    return {
      ...{ generation: GENERATION, ...about(scope), elements: [...entries.values()].map(({ element }) => element) },
      ...(notices.length > 0 && { notices }),
      ...(sheet && extent.cells && { partial: true }),
      ...(busy && { busy }),
    };
  };
  declareSettling({ waitedMs: () => reader.waiting.ms }, observe);
  const grant = new GrantUse(reader);
  const act = async (request: ActionRequest, signal: AbortSignal) => {
    if (request.element && request.generation !== GENERATION)
      throw new ComputerUseError('stale_snapshot', 'That snapshot is not of this window. Observe again.');
    await perform(reader, desktop.display, grant, request, signal);
  };

  return {
    describe: async (signal) => ({ id: window.id, ...about(await observing(reader.scope(), signal)) }),
    observe: declareRead(
      (request: DriverContentRequest, signal) => observing(readContent(reader, request, signal), signal),
      observe,
    ),
    async screenshot(signal) {
      const png = await observing(
        reader.read(signal).then((view) => capture(desktop.display, view, reader.echoes)),
        signal,
      );
      return { mimeType: 'image/png', data: png.toString('base64') };
    },
    act: declareGrantUse((given) => grant.begin(given), declareActions(supportOf(HANDLERS), act)),
    async close() {
      application.close();
      desktop.close();
      await end?.();
    },
  };
}

/** A new window is in the tree before it is on the screen and laid out. */
async function firstFrame(reader: WindowReader, { display }: Desktop, signal: AbortSignal): Promise<View> {
  const deadline = performance.now() + 3000;
  let view = await reader.read(signal);
  do view = await settle(reader, view, false, signal);
  while (((display && !view.scope.main.x?.viewable) || view.busy) && performance.now() < deadline);
  return view;
}
