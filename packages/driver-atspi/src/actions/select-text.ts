import { type ActionHandler, findOccurrence } from '@computer-exec/driver-kit';
import { method, property } from '../bus/application.ts';
import { joinPassages, type Passage, passagesOf } from '../content/passages.ts';
import type { Attempt } from '../input/attempt.ts';
import { focusDocument, focusForKeys } from '../input/focus.ts';
import { prepareForKey, sendKey } from '../input/keys.ts';
import { takesFocus } from '../observe/abilities.ts';
import { isRich, isTextDocument } from '../observe/documents/editors.ts';
import { closest } from '../observe/node.ts';

/** A list's number and a field are in a paragraph's text, but the caret cannot go into them. */
async function startInDocument(attempt: Attempt, path: string, from: number, to: number): Promise<number> {
  const landing = async (offset: number) => {
    await attempt.command('approach', method(path, 'Text', 'SetCaretOffset', 'i', offset));
    const caret = (await attempt.application.ask<number>(property(path, 'Text', 'CaretOffset'))) ?? -1;
    // The end of a page's last line is also the start of the next page.
    return caret < 0 ? offset : caret;
  };
  const [end, start] = [await landing(to), await landing(from)];
  const skipsNumber = from === 0 && start > 0 && start < to;
  if (end !== to || (start !== from && !skipsNumber))
    throw attempt.steps.refusal("has that text partly in a field or a list's number, which cannot be selected in part");
  if (skipsNumber) attempt.steps.note("The list's number or bullet is not a part of the selection.");
  return start;
}

/** `start` and `end` count the passage's UTF-16 units. */
async function select(attempt: Attempt, { path, text, offset }: Passage, start: number, end: number): Promise<void> {
  const { application } = attempt;
  // Qt and LibreOffice count such units too, and the others count characters.
  const countsUnits = !application.isWeb && (await application.lengthOf(path)) === text.length;
  const [first = 0, to = 0] = [start, end].map((at) => offset + (countsUnits ? at : [...text.slice(0, at)].length));
  const from = closest(attempt.item.node, isTextDocument) ? await startInDocument(attempt, path, first, to) : first;
  // This ends any other selection, and scrolls there. GTK 4.8 never replies to it.
  if (application.toolkit !== 'gtk4')
    await attempt.command('approach', method(path, 'Text', 'SetCaretOffset', 'i', from));
  const isSelected = async () =>
    String(await application.ask(method(path, 'Text', 'GetSelection', 'i', 0))) === String([from, to]);
  const replaces = application.toolkit === 'gtk4' && (await application.ask(method(path, 'Text', 'GetNSelections')));
  const call = replaces
    ? method(path, 'Text', 'SetSelection', 'iii', 0, from, to)
    : method(path, 'Text', 'AddSelection', 'ii', from, to);
  await attempt.command('deliver', call, isSelected);
  if (from !== to && !(await attempt.until(isSelected))) throw new Error('The application did not select that text.');
}

export const selectText: ActionHandler<'select_text', Attempt> = {
  fields: { text: true },
  async run(attempt, { text }) {
    const { application, item, steps, reader, signal } = attempt;
    if (text === undefined && isRich(item.node)) {
      await prepareForKey(attempt, { key: 'a', modifiers: ['Control'] });
      return sendKey(attempt, 'deliver', 'a', 'Control');
    }
    const passages = await passagesOf(application, item, signal);
    if (passages.length === 0) throw steps.refusal('has no text that can be selected');
    const { whole, starts } = joinPassages(passages);
    if (reader.echoes.areIn(whole)) throw steps.refusal('shows a held secret', 'secure_element');
    const found = text === undefined ? { start: 0, end: whole.length } : findOccurrence(whole, text);
    if ('reason' in found) throw steps.refusal(found.reason, found.code);
    const at = starts.findLastIndex((start) => start <= found.start);
    const [passage, start = 0] = [passages[at] as Passage, starts[at]];
    if (found.end > start + passage.text.length)
      throw steps.refusal(
        'has that text across paragraphs, links or pages. Select one part at a time',
        'invalid_action',
      );
    if (takesFocus(item, application.toolkit)) await focusForKeys(attempt);
    else {
      await attempt.activate();
      const editor = closest(item.node, isRich);
      if (editor && isTextDocument(editor)) await focusDocument(attempt, 'prepare');
      else if (editor) await attempt.command('approach', method(editor.path, 'Component', 'GrabFocus'));
    }
    await select(attempt, passage, found.start - start, found.end - start);
  },
};
