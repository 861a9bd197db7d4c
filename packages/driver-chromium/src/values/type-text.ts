import { type StepRole, sameText, sameWords } from '@computer-exec/driver-kit';
import { isRefusal } from '@computer-exec/program-api';
import { sendGuarded } from '../input/guarded.ts';
import { keyEvents } from '../input/key-events.ts';
import { dispatchKey, reachByKeys } from '../input/keyboard.ts';
import type { Subject } from '../input/subject.ts';
import type { Field } from '../page/act/fields.ts';
import type { Verdict } from '../page/guard/guard.ts';
import type { Step } from '../tab/isolated-world.ts';
import { expectHeld } from './read-back.ts';

type TextField = Extract<Field, { kind: 'text' | 'rich-text' }>;

/** Text that is short and on one line, and does not begin with a space, which is a command to many widgets. */
const TYPABLE = /^(?! )\P{C}{1,200}$/u;

const focusAndSelect = ({ id }: Subject) =>
  [
    ['takeFocus', id, false],
    ['selectContents', id],
  ] satisfies Step[];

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
  const { attempt, world, id } = subject;
  for (const [index, key] of keys.entries()) {
    if (!(await world.call('hasFocus', id))) return;
    const verdict = await sendGuarded(subject, {
      role: index === keys.length - 1 ? role : 'prepare',
      prepare: () =>
        subject.run(attempt.steps.sent ? [['guardTyping', id, 'character']] : [['guardTyping', id, 'text']]),
      send: () => dispatchKey(subject, { key, modifiers: [] }),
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
async function insert(
  subject: Subject,
  field: TextField,
  value: string,
  prepare: () => Promise<unknown>,
): Promise<void> {
  const { operation, world, id } = subject;
  const send = () =>
    value === ''
      ? dispatchKey(subject, { key: 'Delete', modifiers: [] })
      : operation.send('Input.insertText', { text: value });
  account(subject, await sendGuarded(subject, { role: 'deliver', prepare, send }));
  // For fields that look at their value only after a key. On-screen keyboards send the same.
  if (value === '' || !field.hearsKeys || !(await world.call('hasFocus', id))) return;
  await sendSilently(subject, 'Unidentified').catch((error) => {
    // The value is in. If the grant has just ended, only this key is left out.
    if (!isRefusal(error)) throw error;
  });
}

/** Tries the first key without its character. A field that cancels that key builds its own value, and gets every key. */
async function enterAfterTrial(
  subject: Subject,
  field: Extract<Field, { kind: 'text' }>,
  value: string,
): Promise<void> {
  const { attempt, world, id } = subject;
  const [first = '', ...rest] = value;
  const [, , before] = await reachByKeys(
    subject,
    ...focusAndSelect(subject),
    ['readValue', id],
    ['guardTyping', id, 'key'],
  );
  if (field.hearsCharacters) return retype(subject, value);
  await sendSilently(subject, first);
  const [{ held, taken }, focused] = await world.callAll(['keyOutcome'], ['hasFocus', id]);
  if (held) throw attempt.steps.heldBack();
  if (!focused) return;
  if (taken) return before === '' ? typeKeys(subject, 'deliver', rest) : retype(subject, value);
  const prepare = () =>
    attempt.approach(() =>
      subject.run([
        ['selectContents', id],
        ['guardTyping', id, 'text'],
      ]),
    );
  return insert(subject, field, value, prepare);
}

/** Replaces the text of a field or an editor. */
export async function typeText(subject: Subject, field: TextField, value: string): Promise<void> {
  const prepare = () => reachByKeys(subject, ...focusAndSelect(subject), ['guardTyping', subject.id, 'text']);
  if (field.kind === 'text' && field.hearsKeys && TYPABLE.test(value)) await enterAfterTrial(subject, field, value);
  else await insert(subject, field, value, prepare);
  // An editor is free to turn line breaks into paragraphs, and spaces into ones that do not collapse.
  await expectHeld(subject, value, field.kind === 'rich-text' ? sameWords : sameText, true);
}
