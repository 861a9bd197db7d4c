import { type DriverRequest, type ElementAction, unlessAborted } from '@computer-exec/program-api';
import type { Dialogs } from '../dialogs.ts';
import type { Registry } from '../observe/registry.ts';
import type { Frame } from '../tab/frame-tracker.ts';
import { Interruption, Operation } from '../tab/operation.ts';
import type { Tab } from '../tab/tab.ts';
import { Attempt } from './attempt.ts';
import { namingCover } from './cover.ts';
import { focus, pressKey } from './keyboard.ts';
import { lastCheck, type Subject } from './last-check.ts';
import { hover, press, scroll } from './pointer.ts';
import { setOption, setValue } from './set-value.ts';
import { prepareToSettle } from './settle.ts';

/** A value can take several keys. A page that answers one of the first with a dialog or a new page has not had it. */
async function setWholeValue(subject: Subject, value: string): Promise<void> {
  try {
    await setValue(subject, value);
  } catch (error) {
    const { typed = value } = subject.operation;
    if (!(error instanceof Interruption) || typed.length >= value.length) throw error;
    throw new Error(`${error.message} The value had not been entered in full.`);
  }
}

async function dispatch(subject: Subject, action: ElementAction): Promise<void> {
  switch (action.kind) {
    case 'press': {
      const field = subject.element.role === 'option' ? await subject.world.call('fieldOf', subject.node) : undefined;
      return field?.kind === 'option' ? setOption(subject, true, field.multiple) : press(subject, action);
    }
    case 'hover':
      return hover(subject);
    case 'scroll':
      return scroll(subject, action);
    case 'focus':
      return focus(subject);
    case 'press_key':
      return pressKey(subject, action.key);
    case 'set_value':
      return setWholeValue(subject, action.value);
  }
}

/** A file chooser would block the window, out of reach. Between actions it is left to work, for the person's sake. */
function holdFileChoosers(tab: Tab, frame: Frame | undefined, enabled: boolean): void {
  for (const session of new Set([tab.session, frame?.remote?.session ?? tab.session])) {
    session.send('Page.setInterceptFileChooserDialog', { enabled, cancel: enabled }).catch(() => {});
  }
}

/** One action, from the last check until its effect can be observed. */
export async function perform(
  { tab, registry, dialogs }: { tab: Tab; registry: Registry; dialogs: Dialogs },
  request: DriverRequest,
  signal: AbortSignal,
): Promise<void> {
  const { action, element } = request;
  await unlessAborted(tab.routes.counted, signal);
  const attempt = new Attempt(tab, request, signal);
  const frame = registry.entry(element.ref)?.frame;
  const settle = prepareToSettle(tab, registry.frames());
  let done: ElementAction['kind'] | undefined;
  attempt.assertCurrent();
  holdFileChoosers(tab, frame, true);
  try {
    try {
      if (tab.dialog && !registry.entry(element.ref)) {
        await dialogs.act(attempt, request, signal);
      } else {
        await Operation.run(tab, signal, async (operation) => {
          const subject = await lastCheck(attempt, operation, registry, element);
          await namingCover(subject, () => dispatch(subject, action));
        });
        done = action.kind;
      }
    } catch (error) {
      attempt.judge(error);
    }
    await settle(signal, frame, done).catch((error) => attempt.judge(error));
  } finally {
    holdFileChoosers(tab, frame, false);
  }
}
