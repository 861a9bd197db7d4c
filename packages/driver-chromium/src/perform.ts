import { ActionSteps, runHandler } from '@computer-exec/driver-kit';
import type { ActionRequest, ComputerUseElement } from '@computer-exec/program-api';
import { finishesWithin, unlessAborted } from '@computer-exec/utils';
import { HANDLERS } from './actions/index.ts';
import { Attempt } from './input/attempt.ts';
import { BEHIND_PROMPT, isBehindPrompt } from './input/blocked.ts';
import { type Page, Subject } from './input/subject.ts';
import { lineageOf } from './tab/frame-tracker.ts';
import { beginWorkIn, IsolatedWorld } from './tab/isolated-world.ts';
import { Operation } from './tab/operation.ts';
import { untilLoaded } from './tab/settling.ts';
import { isStopped, ON_STOPPED_PAGE } from './tab/stopped-page.ts';
import type { Tab } from './tab/tab.ts';
import type { Window } from './windows/window.ts';
import type { Windows } from './windows/windows.ts';

/** This only keeps a page that never draws from holding up an action that was applied. */
const DRAW_MS = 2_000;

async function actOnPage(
  { tab, refs }: Window,
  page: Page,
  { action, to }: ActionRequest,
  element: ComputerUseElement,
): Promise<void> {
  const { attempt, operation } = page;
  const subjectFor = (observed: ComputerUseElement) => {
    const found = refs.locate(observed.ref);
    if (!found) throw attempt.gone();
    return new Subject(attempt, new IsolatedWorld(operation, found.page), found.id, observed);
  };
  const subject = subjectFor(element);
  attempt.frame = subject.world.page.frame;
  if (!tab.shared.headless && (await isStopped(subject.world))) throw attempt.steps.refusal(ON_STOPPED_PAGE);
  if (operation.tab.prompts.isSuspected && (await attempt.approach(() => isBehindPrompt(operation.tab))))
    throw attempt.steps.refusal(BEHIND_PROMPT);
  // The action's work can pass to other documents, by messages.
  for (const other of tab.readablePages) {
    if (other !== subject.world.page) void new IsolatedWorld(operation, other).callDetached(['beginWork', false]);
  }
  if (to) subject.to = subjectFor(to);
  return runHandler(HANDLERS, subject, action);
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

/** An action can fail in many ways when its input is dropped, so the cause is looked for after any of them. */
async function nameAnyPrompt(tab: Tab, attempt: Attempt, error: unknown): Promise<void> {
  const mayBeBlocked = attempt.steps.sent || tab.prompts.isSuspected;
  if (!mayBeBlocked || attempt.signal.aborted || !(error instanceof Error) || error.message.includes(BEHIND_PROMPT))
    return;
  attempt.lowerGuards();
  const testing = (async () => attempt.approach(() => isBehindPrompt(tab)))();
  if (await testing.catch(() => false)) error.message += ` It ${BEHIND_PROMPT}.`;
}

async function actOnElement(window: Window, request: ActionRequest, element: ComputerUseElement, signal: AbortSignal) {
  const { tab, refs, dialogs, settling } = window;
  const attempt = new Attempt(tab, settling, request, signal);
  const page = refs.locate(element.ref)?.page;
  const knownFrames = tab.readablePages.map(({ frame }) => frame.id);
  attempt.assertCurrent();
  tab.fileChoosers.intercept([tab.session, page?.frame.remote?.session ?? tab.session]);
  settling.begin(request.action.settleMs, tab.dialog !== undefined);
  try {
    await attempt.steps.run(() =>
      tab.dialog && !page
        ? dialogs.act(attempt, element, request)
        : Operation.run(tab, signal, (operation) => actOnPage(window, { attempt, operation }, request, element)),
    );
    // A separate run, since a dialog or a navigation may have interrupted the steps.
    await attempt.steps.run(async () => {
      await untilDrawn(window, attempt);
      if (attempt.quiet) settling.noteQuiet();
      await untilLoaded(tab, signal, knownFrames);
    });
  } catch (error) {
    await nameAnyPrompt(tab, attempt, error);
    throw error;
  } finally {
    attempt.lowerGuards();
    settling.end();
    tab.fileChoosers.release();
  }
}

async function actOnWindows(windows: Windows, request: ActionRequest, signal: AbortSignal): Promise<void> {
  const { action } = request;
  const steps = new ActionSteps(request, signal);
  const settling = action.kind === 'navigate' ? windows.current.settling : undefined;
  settling?.begin(action.settleMs);
  await steps.run(() => runHandler(HANDLERS, { windows, steps, signal }, action)).finally(() => settling?.end());
}

/** One action: from the end of the last one's work, until its own effect can be observed. */
export async function perform(windows: Windows, request: ActionRequest, signal: AbortSignal): Promise<void> {
  const { action, element } = request;
  const window = await windows.settled(signal);
  window.tab.notices.dropTold();
  // For a host that has not told the driver of its grant. The pages hear of it before any input.
  if (!signal.aborted) void windows.setAttended(false);
  const { work } = windows.downloads;
  await work.beginAction(signal, action.settleMs);
  if (!element) return actOnWindows(windows, request, signal).finally(() => work.restartClock());
  await unlessAborted(
    Promise.all([window.tab.main.navigations.counted, windows.raise(window, request.beforePrepare)]),
    signal,
  );
  // A popup's answer often goes to its opener, and the other way about.
  const relatives = windows.relativesOf(window);
  for (const other of relatives) {
    other.settling.begin(action.settleMs);
    void beginWorkIn(other.tab);
  }
  try {
    await actOnElement(window, request, element, signal);
  } finally {
    windows.restartClock();
    work.restartClock();
    for (const { settling } of relatives) {
      settling.restartClock();
      settling.end();
    }
  }
}
