import assert from 'node:assert/strict';
import { type ActionRequest, ComputerUseError, isRefusal } from '@computer-exec/program-api';
import type { Sample, Seen } from './samples.ts';
import type { Subject } from './subject.ts';
import type { FullSuiteWindow } from './window.ts';

type Check = 'beforePrepare' | 'beforeSend';
type FullSubject = Subject<FullSuiteWindow>;

async function see(subject: FullSubject, { label }: Sample): Promise<Seen> {
  const { elements } = await subject.observe();
  const element = elements.find((one) => one.label === label && one.role !== 'text');
  return { ...(await subject.window.state()), ...(await subject.window.moreState()), element };
}

/** Does the action as if its grant ended at one call of one check. Resolves to whether that call came. */
async function interrupt(subject: FullSubject, sample: Sample, at: Check, nth: number) {
  const calls = { beforePrepare: 0, beforeSend: 0 };
  let ended = false;
  const check = (name: Check) => () => {
    ended ||= name === at && calls[name] === nth;
    if (ended) throw new ComputerUseError('no_grant', 'The grant has ended.');
    calls[name]++;
  };
  const request: Partial<ActionRequest> = {
    beforePrepare: check('beforePrepare'),
    beforeSend: check('beforeSend'),
    files: sample.files,
  };
  // The pointer may have been left where the new window has the sample's element.
  if (sample.action.kind === 'hover') await subject.act('Count', sample.action);
  const before = await see(subject, sample);
  const outcome = await subject.act(sample.label, sample.action, undefined, request, sample.to).then(
    () => 'applied',
    (error) => (isRefusal(error) ? `refused (${error.code})` : 'uncertain'),
  );
  const sent = calls.beforeSend > 0;
  if (sample.reveal) await subject.act(sample.label, sample.reveal);
  // Moving the pointer to an element on the way to an input is not input, though it looks like a hover.
  const took = (sent || sample.action.kind !== 'hover') && sample.took(await see(subject, sample), before);
  const where = ended ? `cut short at call ${nth + 1} of ${at}` : 'left to finish';
  if (!ended) assert.ok(took, `The action had no effect when ${where}.`);
  if (!sent) assert.ok(!took, `The action took effect with no call of beforeSend, when ${where}.`);
  const expected = took ? 'applied' : sent ? 'uncertain' : 'refused (no_grant)';
  assert.equal(outcome, expected, `When ${where}, the action was reported as ${outcome}, and not as ${expected}.`);
  return ended;
}

/** Cuts the action short at each of its steps in turn, and lets it finish, each time in a fresh window. */
export async function interruptEachStep(
  sample: Sample,
  inFreshWindow: (work: (subject: FullSubject) => Promise<boolean>) => Promise<boolean>,
): Promise<void> {
  for (const at of ['beforePrepare', 'beforeSend'] as const) {
    let nth = 0;
    while (await inFreshWindow((subject) => interrupt(subject, sample, at, nth))) nth++;
  }
}
