import { expectValue, type StepRole, sameWords } from '@computer-exec/driver-kit';
import { isRefusal } from '@computer-exec/program-api';
import { sendGuarded } from '../input/guarded.ts';
import { keyEvents } from '../input/key-events.ts';
import { dispatchKey, takeFocus } from '../input/keyboard.ts';
import type { Subject } from '../input/last-check.ts';
import { readPage } from '../observe/read-page.ts';
import { readBack } from './read-back.ts';

/** Text that is short and on one line, and does not begin with a space, which is a command to many widgets. */
const TYPABLE = /^(?! )\P{C}{1,200}$/u;

const hasFocus = ({ world, node }: Subject) => world.call('hasFocus', node);

/** The events of a key that types nothing. */
function silentKey(key: string) {
  return keyEvents({ key, modifiers: [] }).map(({ text: _text, ...event }) =>
    event.type === 'keyUp' ? event : { ...event, type: 'rawKeyDown' as const },
  );
}

function sendSilently(subject: Subject, key: string): Promise<unknown> {
  const { attempt, operation } = subject;
  return attempt.send('prepare', () =>
    Promise.all(silentKey(key).map((event) => operation.send('Input.dispatchKeyEvent', event))),
  );
}

/** Older input masks work on `keypress`, which only a key that types its character brings. */
async function listensForCharacters({ operation, backendNodeId }: Subject): Promise<boolean> {
  // Listeners are reported for the world that the object belongs to, so this one is resolved in the page's own.
  const { object } = await operation.send('DOM.resolveNode', { backendNodeId, objectGroup: operation.objectGroup });
  if (!object.objectId) return false;
  const { listeners } = await operation.send('DOMDebugger.getEventListeners', { objectId: object.objectId });
  return listeners.some(({ type }) => type === 'keypress');
}

/** Stops as soon as the focus leaves the field, so that no key goes to another. Only the last key can deliver. */
async function typeKeys(subject: Subject, role: StepRole, keys: string[]): Promise<void> {
  for (const [index, key] of keys.entries()) {
    if (!(await hasFocus(subject))) return;
    await sendGuarded(subject, index === keys.length - 1 ? role : 'prepare', 'text', () =>
      dispatchKey(subject, { key, modifiers: [] }),
    );
  }
}

/** A mask may ignore the selection and take away one character at a time. */
async function erase(subject: Subject): Promise<void> {
  const { world, node } = subject;
  let left = await world.call('readValue', node);
  for (let presses = left?.length ?? 0; left && presses > 0; presses--) {
    const before = left;
    await subject.attempt.approach(() => world.call('selectContents', node));
    await typeKeys(subject, 'prepare', ['Backspace']);
    left = await world.call('readValue', node);
    if (left === before) return;
  }
}

/** In one piece, so that a field which checks or redraws itself on input never sees a part of the value. */
async function insert(subject: Subject, value: string): Promise<void> {
  await sendGuarded(subject, 'deliver', 'text', () =>
    value === ''
      ? dispatchKey(subject, { key: 'Delete', modifiers: [] })
      : subject.operation.send('Input.insertText', { text: value }),
  );
  // For fields that look at their value only after a key. On-screen keyboards send the same.
  if (value === '' || !(await hasFocus(subject))) return;
  await sendSilently(subject, 'Unidentified').catch((error) => {
    // The value is in. If the grant has just ended, only this key is left out.
    if (!isRefusal(error)) throw error;
  });
}

/** Sends the first key without its character. A field that cancels that key builds its own value, and gets every key. */
async function enter(subject: Subject, value: string, before: string | undefined, byKeys: boolean): Promise<void> {
  const { world, node, attempt } = subject;
  const [first = '', ...rest] = value;
  if (!byKeys) {
    await sendSilently(subject, first);
    const [taken, focused] = await world.callAll(['tookKey'], ['hasFocus', node]);
    if (!focused) return;
    if (taken && before === '') return typeKeys(subject, 'deliver', rest);
    if (!taken) {
      await attempt.approach(() => world.call('selectContents', node));
      return insert(subject, value);
    }
  }
  await erase(subject);
  await typeKeys(subject, 'deliver', [first, ...rest]);
}

async function expectRichText(subject: Subject, value: string): Promise<void> {
  const { attempt, operation, registry } = subject;
  // An editor is free to turn line breaks into paragraphs, and spaces into ones that do not collapse.
  const plain = await readBack(subject);
  if (!plain || sameWords(plain.value, value)) return expectValue(attempt.steps, value, plain?.value, sameWords);
  // Only a whole reading keeps the breaks between paragraphs, and leaves out a secure element among them.
  const { node } = await operation.send('DOM.describeNode', { objectId: plain.field.objectId });
  const { elements } = await readPage(operation, registry);
  const ref = registry.refOf({ frame: subject.frame, backendNodeId: node.backendNodeId });
  expectValue(attempt.steps, value, elements.find((element) => element.ref === ref)?.value, sameWords);
}

/** Replaces the text of a field or an editor. */
export async function typeText(subject: Subject, value: string, rich: boolean): Promise<void> {
  const { attempt, world, node } = subject;
  const typable = !rich && TYPABLE.test(value);
  await takeFocus(subject);
  const byKeys = typable && (await listensForCharacters(subject));
  const [, focused, before] = await attempt.approach(() =>
    world.callAll(['selectContents', node], ['hasFocus', node], ['readValue', node], ['watchKey']),
  );
  if (!focused) throw attempt.steps.refusal('does not keep the focus');
  await (typable ? enter(subject, value, before, byKeys) : insert(subject, value));
  if (rich) await expectRichText(subject, value);
  else expectValue(attempt.steps, value, (await readBack(subject, true))?.value);
}
