import { expectValue, type StepRole, sameText, sameWords } from '@computer-exec/driver-kit';
import { expectInput, sendGuarded } from '../input/guarded.ts';
import { dispatchKey, dispatchSilently, reachByKeys } from '../input/keyboard.ts';
import type { Subject } from '../input/subject.ts';
import { typeAtCaret } from '../input/typing.ts';
import type { TypingPlan } from '../page/act/typing.ts';
import type { Verdict } from '../page/guard/guard.ts';
import { expectHeld } from './read-back.ts';

/** Text that is short and on one line, and does not begin with a space, which is a command to many widgets. */
const TYPABLE = /^(?! )\P{C}{1,200}$/u;

/** An editor or an input mask may put text in by itself, so if the browser did not, reading the value back decides. */
function applyVerdict({ attempt }: Subject, verdict: Verdict): void {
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
    applyVerdict(subject, verdict);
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
async function insert(subject: Subject, plan: TypingPlan, value: string, arrival: Promise<unknown>) {
  const last = /\P{C}$/u.exec(value.slice(-2))?.[0] ?? 'Unidentified';
  const send = () =>
    value === ''
      ? dispatchKey(subject, { key: 'Delete', modifiers: [] })
      : Promise.all([
          subject.operation.send('Input.insertText', { text: value }),
          // For fields that look at their value only after a key. On-screen keyboards send the same.
          plan.hearsKeys && dispatchSilently(subject, 'Unidentified', last),
        ]);
  const input = { role: 'deliver', arrival, send, awaits: 'text' } as const;
  const { verdict, results } = await sendGuarded(subject, input, ['readValue', subject.id]);
  applyVerdict(subject, verdict);
  return results[0];
}

/** An editor may still be taking the text in, and reading it moves the selection. So it is read once it has settled. */
async function paste(subject: Subject, plan: TypingPlan, value: string, arrival: Promise<unknown>): Promise<void> {
  const { attempt, world, id } = subject;
  const outcome = value === '' ? 'ignored' : await attempt.send('deliver', () => world.call('pasteText', id, value));
  if (outcome === 'held') throw attempt.steps.heldBack();
  if (outcome === 'ignored') {
    if (value !== '') attempt.steps.notTaken();
    await insert(subject, plan, value, arrival);
  }
  attempt.lowerGuards();
  await attempt.settling.wait(attempt.signal);
  const [held] = await attempt.approach(() => subject.run([['readEditor', id]]));
  expectValue(attempt.steps, value, held, outcome === 'ignored' && plan.rich ? sameWords : sameText);
}

/** Returns what the field then holds, if that has been read. */
async function enter(subject: Subject, plan: TypingPlan, value: string, arrival: Promise<unknown>) {
  const { attempt, id } = subject;
  if (plan.way === 'insert') return insert(subject, plan, value, arrival);
  if (plan.way === 'keys') return void (await retype(subject, value));
  const [first = '', ...rest] = value;
  await attempt.send('prepare', () => dispatchSilently(subject, first));
  const [outcome] = await attempt.approach(() => subject.run([['endTrial', id]]));
  if (outcome === 'held') throw attempt.steps.heldBack();
  if (outcome === 'passed') return insert(subject, plan, value, arrival);
  if (outcome === 'taken') await (plan.wasEmpty ? typeKeys(subject, 'deliver', rest) : retype(subject, value));
}

async function replace(subject: Subject, plan: TypingPlan, value: string, arrival: Promise<unknown>): Promise<void> {
  // An editor is free to turn line breaks into paragraphs, and spaces into ones that do not collapse.
  const same = plan.rich ? sameWords : sameText;
  const held = await enter(subject, plan, value, arrival);
  if (held !== undefined && same(held, value)) expectValue(subject.attempt.steps, value, held, same);
  else await expectHeld(subject, value, same);
}

/** Replaces the text of a field or an editor. Returns false, having sent nothing, if the element is neither. */
export async function typeText(subject: Subject, value: string): Promise<boolean> {
  const arrival = expectInput(subject);
  const [plan] = await reachByKeys(subject, ['startTyping', subject.id, TYPABLE.test(value)]);
  if (!plan) return false;
  if (plan.way === 'paste') await paste(subject, plan, value, arrival);
  else if (plan.way === 'terminal') {
    await typeAtCaret(subject, value);
    subject.attempt.steps.note('A terminal holds no value, so the text was typed at its prompt and not compared.');
  } else await replace(subject, plan, value, arrival);
  return true;
}
