import assert from 'node:assert/strict';
import { type ActionKind, actionKinds } from '@computer-exec/program-api';
import { BASIC_CASES } from './basic-cases.ts';
import { interruptEachStep } from './interruptions.ts';
import { SAMPLES, type Sample } from './samples.ts';
import { Subject, setValue } from './subject.ts';
import type { FullSuiteWindow, SuiteWindow } from './window.ts';

type Open<Window> = () => Promise<Window> | Window;

async function inWindow<Window extends SuiteWindow, T>(
  open: Open<Window>,
  work: (subject: Subject<Window>) => Promise<T>,
): Promise<T> {
  const window = await open();
  try {
    return await work(new Subject(window));
  } finally {
    await window.dispose?.();
  }
}

/** The cases that every driver must pass, for any test runner: `for (const { name, run } of …) test(name, run)`. */
export function driverSuite(open: Open<SuiteWindow>): { name: string; run(): Promise<void> }[] {
  return Object.entries(BASIC_CASES).map(([name, check]) => ({ name, run: () => inWindow(open, check) }));
}

async function refusesWrongStates(subject: Subject): Promise<void> {
  // Some toolkits present a radio button as a check box. Only the attempt then shows that it cannot be unset.
  const code = (await subject.find('Tea')).role === 'radio' ? 'invalid_action' : 'value_mismatch';
  await assert.rejects(subject.act('Tea', setValue('false')), { code });
  await assert.rejects(subject.act('Subscribe', setValue('yes')), { code: 'invalid_action' });
  assert.equal((await subject.find('Tea')).checked, true);
  await subject.expectState({});
}

/**
 * Further cases, for a driver that declares its actions. Each kind is done, and is cut short at each of its steps, and
 * the outcome must be what the application's state shows. `kinds` leaves out those that the driver does not take.
 */
export function actionSuite(
  open: Open<FullSuiteWindow>,
  kinds: readonly ActionKind[] = actionKinds(),
): { name: string; run(): Promise<void> }[] {
  return [
    { name: 'refuses a state that a toggle cannot be given', run: () => inWindow(open, refusesWrongStates) },
    ...kinds
      .flatMap((kind): Sample[] => SAMPLES[kind])
      .map((sample) => ({
        name: `reports ${sample.action.kind} on ${sample.label ?? 'the window'} truly, wherever it is cut short`,
        run: () => interruptEachStep(sample, (work) => inWindow(open, work)),
      })),
  ];
}
