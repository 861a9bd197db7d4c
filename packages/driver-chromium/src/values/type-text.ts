import { type StepRole, sameText, sameWords } from '@computer-exec/driver-kit';
import { isRefusal } from '@computer-exec/program-api';
import { expectInput, sendGuarded } from '../input/guarded.ts';
import { keyEvents } from '../input/key-events.ts';
import { dispatchKey, reachByKeys } from '../input/keyboard.ts';
import type { Subject } from '../input/subject.ts';
import type { TypingPlan } from '../page/act/typing.ts';
import type { Verdict } from '../page/guard/guard.ts';
import { expectHeld } from './read-back.ts';

/** Text that is short and on one line, and does not begin with a space, which is a command to many widgets. */
const TYPABLE = /^(?! )\P{C}{1,200}$/u;

/** Sends the events of a key, without the character that it would type. */
function sendSilently({ attempt, operation }: Subject, key: string): Promise<unknown> {
  const events = keyEvents({ key, modifiers: [] }).map(({ text: _text, ...event }) =>
    event.type === 'keyUp' ? event : { ...event, type: 'rawKeyDown' as const },
  );
  return attempt.send('prepare', () =>
    Promise.all(events.map((event) => operation.send('Input.dispatchKeyEvent', event))),
  );
}

/** An editor or an input mask may put text in by itself, so if the browser did not, reading the value back decides. */
function account({ attempt }: Subject, verdict: Verdict): void {
  if (verdict === 'held') throw attempt.steps.heldBack();
  if (verdict !== 'reached') attempt.steps.notTaken();
}

/** Stops as soon as the focus leaves the field, so that no key goes to another. Only the last key can deliver. */
async function typeKeys(subject: Subject, role: StepRole, keys: string[]): Promise<void> {
  const { attempt, id } = subject;
  for (const [index, key] of keys.entries()) {
    const arrival = expectInput(subject);
    const [focused] = await subject.run([
      ['hasFocus', id],
      ['guardTyping', id, attempt.steps.sent ? 'character' : 'text'],
    ]);
    if (!focused) return;
    const send = () => dispatchKey(subject, { key, modifiers: [] });
    const { verdict } = await sendGuarded(subject, {
      role: index === keys.length - 1 ? role : 'prepare',
      arrival,
      send,
    });
    account(subject, verdict);
  }
}

/** A mask may ignore the selection and take away one character at a time. */
async function retype(subject: Subject, value: string): Promise<void> {
  const { attempt, world, id } = subject;
  let left = await world.call('readValue', id);
  for (let presses = left?.length ?? 0; left && presses > 0; presses--) {
    const before = left;
    await attempt.approach(() => subject.run([['selectContents', id]]));
    await typeKeys(subject, 'prepare', ['Backspace']);
    left = await world.call('readValue', id);
    if (left === before) break;
  }
  await typeKeys(subject, 'deliver', [...value]);
}

/** In one piece, so that a field which checks or redraws itself on input never sees a part of the value. */
async function insert(subject: Subject, plan: TypingPlan, value: string, arrival: Promise<unknown>): Promise<void> {
  const send = () =>
    value === ''
      ? dispatchKey(subject, { key: 'Delete', modifiers: [] })
      : subject.operation.send('Input.insertText', { text: value });
  const { verdict, focused } = await sendGuarded(subject, { role: 'deliver', arrival, send });
  account(subject, verdict);
  // For fields that look at their value only after a key. On-screen keyboards send the same.
  if (value === '' || !plan.hearsKeys || !focused) return;
  await sendSilently(subject, 'Unidentified').catch((error) => {
    // The value is in. If the grant has just ended, only this key is left out.
    if (!isRefusal(error)) throw error;
  });
}

async function enter(subject: Subject, plan: TypingPlan, value: string, arrival: Promise<unknown>): Promise<void> {
  const { attempt, id } = subject;
  if (plan.way === 'insert') return insert(subject, plan, value, arrival);
  if (plan.way === 'keys') return retype(subject, value);
  const [first = '', ...rest] = value;
  await sendSilently(subject, first);
  const [outcome] = await attempt.approach(() => subject.run([['endTrial', id]]));
  if (outcome === 'held') throw attempt.steps.heldBack();
  if (outcome === 'passed') return insert(subject, plan, value, arrival);
  if (outcome === 'taken') return plan.wasEmpty ? typeKeys(subject, 'deliver', rest) : retype(subject, value);
}

/** Replaces the text of a field or an editor. Returns false, having sent nothing, if the element is neither. */
export async function typeText(subject: Subject, value: string): Promise<boolean> {
  const arrival = expectInput(subject);
  const [plan] = await reachByKeys(subject, ['startTyping', subject.id, TYPABLE.test(value)]);
  if (!plan) return false;
  await enter(subject, plan, value, arrival);
  // An editor is free to turn line breaks into paragraphs, and spaces into ones that do not collapse.
  await expectHeld(subject, value, plan.rich ? sameWords : sameText, true);
  return true;
}
