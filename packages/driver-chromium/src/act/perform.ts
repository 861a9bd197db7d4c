import type { DriverRequest, ElementAction } from '@computer-exec/program-api';
import type { Dialogs } from '../dialogs.ts';
import type { Registry } from '../observe/registry.ts';
import { Operation } from '../tab/operation.ts';
import type { Tab } from '../tab/tab.ts';
import { Attempt } from './attempt.ts';
import { focus, pressKey } from './keyboard.ts';
import { lastCheck, type Subject } from './last-check.ts';
import { hover, press, scroll } from './pointer.ts';
import { setOption, setValue } from './set-value.ts';
import { earlierLoad, settle } from './settle.ts';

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
      return setValue(subject, action.value);
  }
}

/** One action, from the last check until its effect can be observed. */
export async function perform(
  { tab, registry, dialogs }: { tab: Tab; registry: Registry; dialogs: Dialogs },
  request: DriverRequest,
  signal: AbortSignal,
): Promise<void> {
  const { action, element } = request;
  const attempt = new Attempt(tab, request, signal);
  const wasLoading = earlierLoad(tab);
  let drawn = false;
  attempt.assertCurrent();
  try {
    if (tab.dialog && !registry.entry(element.ref)) {
      await dialogs.act(attempt, request, signal);
    } else {
      await Operation.run(tab, signal, async (operation) =>
        dispatch(await lastCheck(attempt, operation, registry, element), action),
      );
      // Reading the value back has already waited for a frame.
      drawn = action.kind === 'set_value';
    }
  } catch (error) {
    attempt.judge(error);
  }
  await settle(tab, signal, drawn, wasLoading).catch((error) => attempt.judge(error));
}
