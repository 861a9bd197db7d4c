import { runHandler } from '@computer-exec/driver-kit';
import type { ActionRequest, ComputerUseElement } from '@computer-exec/program-api';
import { unlessAborted } from '@computer-exec/utils';
import { HANDLERS } from './actions/index.ts';
import type { Dialogs } from './dialogs.ts';
import { Attempt } from './input/attempt.ts';
import { type Page, Subject } from './input/subject.ts';
import type { Refs } from './observe/refs.ts';
import type { FileChoosers } from './tab/file-choosers.ts';
import { lineageOf } from './tab/frame-tracker.ts';
import { IsolatedWorld } from './tab/isolated-world.ts';
import { Operation } from './tab/operation.ts';
import { type Settling, waitUntil } from './tab/settling.ts';
import type { Tab } from './tab/tab.ts';
import { finishesWithin } from './waiting.ts';

/** These only keep a page that never draws or never finishes loading from holding up an action that was applied. */
const DRAW_MS = 2_000;
const LOAD_MS = 10_000;
const FRAME_LOAD_MS = 5_000;

export interface Window {
  tab: Tab;
  refs: Refs;
  dialogs: Dialogs;
  settling: Settling;
  fileChoosers: FileChoosers;
}

async function actOnPage({ tab, refs }: Window, page: Page, { action, element, to }: ActionRequest): Promise<void> {
  const { attempt, operation } = page;
  const subjectFor = (observed: ComputerUseElement) => {
    const found = refs.locate(observed.ref);
    if (!found) throw attempt.gone();
    return new Subject(attempt, new IsolatedWorld(operation, found.page), found.id, observed);
  };
  const subject = element && subjectFor(element);
  attempt.frame = subject?.world.page.frame;
  // The action's work can pass to other documents, by messages.
  for (const other of tab.readablePages) {
    if (other !== subject?.world.page) void new IsolatedWorld(operation, other).callDetached(['beginWork', false]);
  }
  if (subject && to) subject.to = subjectFor(to);
  return runHandler(HANDLERS, subject ?? page, action);
}

/** Waits for the page to draw its first answer, unless the action has already done so. */
async function untilDrawn({ tab }: Window, attempt: Attempt): Promise<void> {
  const frames = lineageOf(attempt.frame ?? { id: tab.frameId });
  // The frame first, since the page around it may be drawing what the frame has told it.
  const undrawn = attempt.quiet === undefined ? frames : frames.slice(1);
  if (undrawn.length === 0 || !tab.inScope) return;
  const drawing = Operation.run(tab, attempt.signal, async (operation) => {
    for (const frame of undrawn)
      attempt.quiet = await (await IsolatedWorld.of(operation, frame)).call('awaitAnswer', 'drawing');
  });
  // If the page cannot answer, it has closed, navigated or opened a dialog: an effect that can be observed.
  await finishesWithin(drawing, DRAW_MS).catch(() => {});
}

/** Waits for the tab and its frames to load whatever the action sent them to. Earlier loads are not waited for. */
async function untilLoaded({ tab }: Window, signal: AbortSignal, knownFrames: string[]): Promise<void> {
  await waitUntil(tab, signal, LOAD_MS, () => !tab.loading || !tab.navigated.has(tab.frameId));
  const isLoading = (id: string) => id !== tab.frameId && tab.navigated.has(id) && tab.frames.isLoading(id);
  await waitUntil(tab, signal, FRAME_LOAD_MS, () => tab.navigated.has(tab.frameId) || !knownFrames.some(isLoading));
}

/** One action: from the end of the last one's work, until its own effect can be observed. */
export async function perform(window: Window, request: ActionRequest, signal: AbortSignal): Promise<void> {
  const { tab, refs, dialogs, settling, fileChoosers } = window;
  const { action, element } = request;
  await settling.wait(signal);
  await unlessAborted(tab.navigations.counted, signal);
  const attempt = new Attempt(tab, settling, request, signal);
  const page = element && refs.locate(element.ref)?.page;
  const knownFrames = tab.readablePages.map(({ frame }) => frame.id);
  attempt.assertCurrent();
  fileChoosers.intercept([tab.session, page?.frame.remote?.session ?? tab.session]);
  settling.begin(action.settleMs, tab.dialog !== undefined);
  try {
    await attempt.steps.run(() =>
      element && tab.dialog && !page
        ? dialogs.act(attempt, element, action)
        : Operation.run(tab, signal, (operation) => actOnPage(window, { attempt, operation }, request)),
    );
    // A separate run, since a dialog or a navigation may have interrupted the steps.
    await attempt.steps.run(async () => {
      await untilDrawn(window, attempt);
      if (attempt.quiet) settling.noteQuiet();
      await untilLoaded(window, signal, knownFrames);
    });
  } finally {
    attempt.lowerGuards();
    settling.end();
    fileChoosers.release();
  }
}
