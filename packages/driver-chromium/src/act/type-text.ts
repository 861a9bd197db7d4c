import { normalizeText } from '@computer-exec/program-api';
import { readPage } from '../observe/read-page.ts';
import { sendGuarded } from './guarded.ts';
import { keyEvents } from './key-events.ts';
import { dispatchKey, takeFocus } from './keyboard.ts';
import type { Subject } from './last-check.ts';
import { expectValue, mismatch, readBack } from './values.ts';

/** Text that is short and on one line, and does not begin with a space, which is a command to many widgets. */
const TYPABLE = /^(?! )\P{C}{1,200}$/u;

const hasFocus = ({ world, node }: Subject) => world.call('hasFocus', node);

/** The events of a key that types nothing. */
function silentKey(key: string) {
  return keyEvents({ key, modifiers: [] }).map(({ text: _text, ...event }) =>
    event.type === 'keyUp' ? event : { ...event, type: 'rawKeyDown' as const },
  );
}

function sendSilently(subject: Subject, key: string): Promise<void> {
  const { attempt, operation } = subject;
  return attempt.send(() =>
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

/** Stops as soon as the focus leaves the field, so that no key goes to another. */
async function typeKeys(subject: Subject, keys: string[]): Promise<void> {
  for (const key of keys) {
    if (!(await hasFocus(subject))) return;
    await sendGuarded(subject, 'text', () => dispatchKey(subject, { key, modifiers: [] }));
  }
}

/** A mask may ignore the selection and take away one character at a time. */
async function erase(subject: Subject): Promise<void> {
  const { world, node } = subject;
  let left = await world.call('readValue', node);
  for (let presses = left?.length ?? 0; left && presses > 0; presses--) {
    const before = left;
    await subject.attempt.prepare(() => world.call('selectContents', node));
    await typeKeys(subject, ['Backspace']);
    left = await world.call('readValue', node);
    if (left === before) return;
  }
}

/** In one piece, so that a field which checks or redraws itself on input never sees a part of the value. */
async function insert(subject: Subject, value: string): Promise<void> {
  await sendGuarded(subject, 'text', () =>
    value === ''
      ? dispatchKey(subject, { key: 'Delete', modifiers: [] })
      : subject.operation.send('Input.insertText', { text: value }),
  );
  // For fields that look at their value only after a key. On-screen keyboards send the same.
  if (value !== '' && (await hasFocus(subject))) await sendSilently(subject, 'Unidentified');
}

/** Offers the first key. A field that takes it out of the browser's hands builds its value from keys, and gets all. */
async function enter(subject: Subject, value: string, before: string | undefined, byKeys: boolean): Promise<void> {
  const { world, node, attempt } = subject;
  const [first = '', ...rest] = value;
  if (!byKeys) {
    await sendSilently(subject, first);
    const [taken, focused] = await world.callAll(['tookKey'], ['hasFocus', node]);
    if (!focused) return;
    if (taken && before === '') return typeKeys(subject, rest);
    if (!taken) {
      await attempt.prepare(() => world.call('selectContents', node));
      return insert(subject, value);
    }
  }
  await erase(subject);
  await typeKeys(subject, [first, ...rest]);
}

async function expectRichText(subject: Subject, value: string): Promise<void> {
  const { operation, registry } = subject;
  // An editor is free to turn line breaks into paragraphs, and spaces into ones that do not collapse.
  const plain = await readBack(subject);
  if (!plain || normalizeText(plain.value) === normalizeText(value)) return;
  // Only a whole reading keeps the breaks between paragraphs, and leaves out a secure element among them.
  const { node } = await operation.send('DOM.describeNode', { objectId: plain.field.objectId });
  const { elements } = await readPage(operation, registry);
  const ref = registry.refOf({ frame: subject.frame, backendNodeId: node.backendNodeId });
  const actual = elements.find((element) => element.ref === ref)?.value;
  if (actual !== undefined && normalizeText(actual) !== normalizeText(value)) throw mismatch(subject, value, actual);
}

/** Replaces the text of a field or an editor. */
export async function typeText(subject: Subject, value: string, rich: boolean): Promise<void> {
  const { attempt, world, node } = subject;
  const typable = !rich && TYPABLE.test(value);
  await takeFocus(subject);
  const byKeys = typable && (await listensForCharacters(subject));
  const [, focused, before] = await attempt.prepare(() =>
    world.callAll(['selectContents', node], ['hasFocus', node], ['readValue', node], ['watchKey']),
  );
  if (!focused) throw attempt.refusal('does not keep the focus');
  await (typable ? enter(subject, value, before, byKeys) : insert(subject, value));
  await (rich
    ? expectRichText(subject, value)
    : expectValue(subject, value, (text) => text.replace(/\r\n?/g, '\n'), true));
}
