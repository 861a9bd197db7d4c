import type { ActionHandler } from '@computer-exec/driver-kit';
import { type Application, method, property } from '../bus/application.ts';
import type { Attempt } from '../input/attempt.ts';
import { prepareForKey, typeKeys } from '../input/keys.ts';
import { isEditable } from '../observe/abilities.ts';
import { isRich } from '../observe/documents/editors.ts';

export const type: ActionHandler<'type', Attempt> = {
  fields: { text: true },
  async run(attempt, { text }) {
    const { application, item, steps } = attempt;
    const { focused, readOnly } = attempt.entry.element;
    if (readOnly && item.node.interfaces.has('EditableText')) throw steps.refusal('is read-only');
    await prepareForKey(attempt, { key: 'a', modifiers: [] });
    // Taking the focus selects all of a line, or puts the caret wherever the click fell.
    const hasLostCaret = !item.node.states.multiLine || application.toolkit === 'gtk4';
    if (!focused && isEditable(item) && !isRich(item.node) && hasLostCaret) {
      const end = await application.lengthOf(item.node.path);
      await attempt.command('approach', method(item.node.path, 'Text', 'SetCaretOffset', 'i', end));
      await attempt.until(async () => (await caretOf(application, item.node.path)) === end, 500);
    }
    await (text === '' ? steps.done() : typeKeys(attempt, text));
  },
};

const caretOf = (application: Application, path: string) => application.ask(property(path, 'Text', 'CaretOffset'));
