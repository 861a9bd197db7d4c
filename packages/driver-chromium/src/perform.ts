import { runHandler } from '@computer-exec/driver-kit';
import type { ActionRequest } from '@computer-exec/program-api';
import { unlessAborted } from '@computer-exec/utils';
import { HANDLERS } from './actions/index.ts';
import type { Dialogs } from './dialogs.ts';
import { Attempt } from './input/attempt.ts';
import { withCoverText } from './input/cover.ts';
import { lastCheck, type Page } from './input/last-check.ts';
import { prepareToSettle } from './input/settle.ts';
import type { Registry } from './observe/registry.ts';
import type { Frame } from './tab/frame-tracker.ts';
import { Operation } from './tab/operation.ts';
import type { Tab } from './tab/tab.ts';

/** A file chooser would block the window, out of reach. Between actions it is left to work, for the person's sake. */
function interceptFileChoosers(tab: Tab, frame: Frame | undefined, enabled: boolean): void {
  for (const session of new Set([tab.session, frame?.remote?.session ?? tab.session])) {
    session.send('Page.setInterceptFileChooserDialog', { enabled, cancel: enabled }).catch(() => {});
  }
}

async function actOnPage(page: Page, { action, element, to }: ActionRequest): Promise<void> {
  if (!element) return runHandler(HANDLERS, page, action);
  const second = to && (await lastCheck(page, to));
  const subject = { ...(await lastCheck(page, element)), to: second };
  return withCoverText(subject, () => runHandler(HANDLERS, subject, action));
}

/** One action, from the last check until its effect can be observed. */
export async function perform(
  { tab, registry, dialogs }: { tab: Tab; registry: Registry; dialogs: Dialogs },
  request: ActionRequest,
  signal: AbortSignal,
): Promise<void> {
  const { action, element } = request;
  await unlessAborted(tab.navigations.counted, signal);
  const attempt = new Attempt(tab, request, signal);
  const frame = element && registry.entry(element.ref)?.frame;
  const settle = prepareToSettle(tab, registry.frames());
  attempt.assertCurrent();
  interceptFileChoosers(tab, frame, true);
  try {
    await attempt.steps.run(() =>
      element && tab.dialog && !frame
        ? dialogs.act(attempt, element, action)
        : Operation.run(tab, signal, (operation) => actOnPage({ attempt, operation, registry }, request)),
    );
    // A separate run, so that the page also settles after its dialog or navigation has interrupted the steps.
    await attempt.steps.run(() => settle(signal, frame, attempt.redraw));
  } finally {
    interceptFileChoosers(tab, frame, false);
  }
}
