import type { ActionHandler } from '@computer-exec/driver-kit';
import { method, property } from '../bus/application.ts';
import type { Attempt } from '../input/attempt.ts';
import { prepareForKey, sendKey, typeKeys } from '../input/keys.ts';
import { isEditable } from '../observe/abilities.ts';
import { isRich } from '../observe/documents/editors.ts';

/** Taking the focus selects all of a line, or puts the caret wherever the click fell. It belongs at the end. */
async function placeCaret(attempt: Attempt): Promise<void> {
  const { application, item } = attempt;
  const { path, states } = item.node;
  // GTK 4.8 never replies to the call for this.
  if (application.toolkit === 'gtk4') return sendKey(attempt, 'prepare', 'End', 'Control');
  if (states.multiLine) return;
  const end = await application.lengthOf(path);
  await attempt.command('approach', method(path, 'Text', 'SetCaretOffset', 'i', end));
  await attempt.until(async () => (await application.ask(property(path, 'Text', 'CaretOffset'))) === end, 500);
}

export const type: ActionHandler<'type', Attempt> = {
  fields: { text: true },
  async run(attempt, { text }) {
    const { item, steps } = attempt;
    const { focused, readOnly } = attempt.entry.element;
    if (readOnly && item.node.interfaces.has('EditableText')) throw steps.refusal('is read-only');
    await prepareForKey(attempt, { key: 'a', modifiers: [] });
    if (!focused && isEditable(item) && !isRich(item.node)) await placeCaret(attempt);
    await (text === '' ? steps.done() : typeKeys(attempt, text));
  },
};
